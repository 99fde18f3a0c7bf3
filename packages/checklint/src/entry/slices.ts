import type { CheckLine } from "../types.ts";
import { findAllCheckLines, withoutRepeats, type FoundLine } from "./find.ts";
import { linesOf } from "./lines.ts";

/** A file's CHECK lines, by entry. A file is one entry, but a spec that holds its slices has one for each of them. */
export function findEntries(text: string): CheckLine[][] {
  const checks = findAllCheckLines(text);
  if (checks.length < 2) return checks.map((check) => withoutRepeats([check]));
  const byLine = new Map(checks.map((check) => [check.line, check]));
  const entries: FoundLine[][] = [[]];
  for (const { text: line, number, cover } of linesOf(text)) {
    if (cover === undefined && /^##\s+Slice\s/i.test(line)) entries.push([]);
    const check = byLine.get(number);
    if (check) entries.at(-1)?.push(check);
  }
  return entries.filter((entry) => entry.length > 0).map(withoutRepeats);
}
