import { shellQuote } from "@jig/core/internal";
import { PASSES } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import type { State } from "../specs/states.ts";

/** A slice as a command line names it. */
export function argumentsFor({ folder, id }: Slice): string {
  return `${shellQuote(folder)} ${shellQuote(id)}`;
}

/** The command that produces the evidence of a pass. */
export function reviewCommand(slice: Slice, pass: string): string {
  const { tool, isRecorded } = PASSES.find(({ name }) => name === pass) ?? {};
  const names = argumentsFor(slice);
  if (isRecorded) return `review record-review ${names} --pass ${pass} --reviewer NAME --summary-file FILE`;
  if (tool) return `${tool(shellQuote(slice.file))} | review ${pass} ${names} --summary-file -`;
  return `review ${pass} ${names}`;
}

export function transitionCommand(slice: Slice, state: State): string {
  return `workflow transition ${argumentsFor(slice)} ${state}`;
}

export function waiveCommand(slice: Slice, id: string): string {
  return `workflow waive ${argumentsFor(slice)} ${shellQuote(id)} --reason TEXT`;
}

/** Up to five names, and a count of the rest. */
export function nameSome(names: readonly string[]): string {
  return names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
}
