import { isInside, loadSettings, shellQuote } from "@jig/core/internal";
import { PASSES } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import type { State } from "../specs/states.ts";
import { findTool } from "../tools/catalog.ts";
import type { Ledger } from "./ledger.ts";

/** A slice as a command line names it. */
export function argumentsFor({ folder, id }: Slice): string {
  return `${shellQuote(folder)} ${shellQuote(id)}`;
}

/** The command that produces the evidence of a pass, for the same change that the gate has just judged. */
export async function reviewCommand(ledger: Ledger, slice: Slice, pass: string): Promise<string> {
  const names = argumentsFor(slice) + (await baseFlag(ledger));
  if (PASSES.find(({ name }) => name === pass)?.isRecorded) {
    return `review record-review ${names} --pass ${pass} --reviewer NAME --summary-file FILE`;
  }
  const tool = findTool(pass);
  if (tool === undefined) return `review ${pass} ${names}`;
  const { project, tree } = ledger;
  const work = await tree.workOf(slice);
  const hasChange = work !== undefined && ((await tree.pathsOf(work.change)).size > 0 || work.earlier?.isClaimed);
  const from = work?.earlier?.isClaimed ? work.earlier.from : work?.base.commit;
  const change = hasChange && from !== undefined ? tree.checkout.since(from) : undefined;
  const cwd = isInside(project.root, process.cwd()) ? process.cwd() : project.root;
  const request = { root: project.root, settings: await loadSettings(project.root), change, slice };
  return `${await tool.pass.commandFor(request, cwd)} | review ${pass} ${names} --summary-file -`;
}

/** The user's `--base`, where a command would find another base without it. */
export async function baseFlag({ tree }: Ledger): Promise<string> {
  const base = tree.hasGivenBase ? (await tree.change())?.base : undefined;
  if (base === undefined) return "";
  const usual = await tree.checkout.change().catch(() => undefined);
  return usual?.base.commit === base.commit ? "" : ` --base ${shellQuote(base.name)}`;
}

export function transitionCommand(slice: Slice, state: State): string {
  return `workflow transition ${argumentsFor(slice)} ${state}`;
}

export function waiveCommand(slice: Slice, id: string): string {
  return `workflow waive ${argumentsFor(slice)} ${shellQuote(id)} --reason TEXT`;
}
