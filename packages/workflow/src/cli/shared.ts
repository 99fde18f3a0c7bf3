import { existsSync } from "node:fs";
import { describeFinding, misuse, oneLine, type Finding } from "@jig/core";
import type { SliceQuery } from "../specs/select.ts";

export function atMost(count: number, command: string, positionals: string[]): void {
  if (positionals.length <= count) return;
  throw misuse(`unexpected argument "${positionals[count]}"`, `See \`workflow ${command} --help\`.`);
}

/** `[<spec> <slice>]`, either of which may stand alone: a slice by its id. */
export function sliceQuery(command: string, positionals: string[]): SliceQuery {
  atMost(2, command, positionals);
  const [first, second] = positionals;
  const isId = second === undefined && first !== undefined && /^\d+-\d+[a-z]?$/.test(first) && !existsSync(first);
  return isId ? { slice: first } : { spec: first, slice: second };
}

export function findingLines(findings: readonly Finding[]): string[] {
  return findings.flatMap((finding) => [
    describeFinding(finding),
    ...(finding.fix ? [`  fix: ${oneLine(finding.fix)}`] : []),
  ]);
}
