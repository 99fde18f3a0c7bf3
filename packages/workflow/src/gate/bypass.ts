import { timestamp } from "../evidence/evidence.ts";
import { asText } from "../markdown/text.ts";
import type { Slice } from "../specs/slice.ts";
import type { State } from "../specs/states.ts";

export const BYPASS_VARIABLE = "JIG_REVIEW_EVIDENCE_GATE";

const BYPASS_LINE = /^\s*[-*+] (\S+ gate bypassed: .*)$/;

export function isBypassAsked(env: NodeJS.ProcessEnv): boolean {
  return /^(0|false|off|no)$/i.test(env[BYPASS_VARIABLE]?.trim() ?? "");
}

/** The item that a bypass leaves in the slice. */
export function describeBypass(from: string, to: State, author: string): string {
  return asText(`${timestamp()} gate bypassed: ${from} → ${to} by ${author} (${BYPASS_VARIABLE}=0)`);
}

/** Those that `before` lacks. They are looked for in the whole text, so that no fence or comment can hide one. */
export function findBypasses(slice: Slice, before?: Slice): { text: string; line: number }[] {
  if (!slice.text.includes("gate bypassed")) return [];
  const known = before ? findBypasses(before).map(({ text }) => text) : [];
  return slice.text.split("\n").flatMap((line, index) => {
    const text = BYPASS_LINE.exec(line)?.[1]?.trimEnd();
    return text === undefined || known.includes(text) ? [] : { text, line: slice.line + index };
  });
}
