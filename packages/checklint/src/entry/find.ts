import type { CheckLine } from "../types.ts";
import { linesOf } from "./lines.ts";

export const LABEL = "CHECK:";

/** A text's own CHECK lines: not those in fences, indented code, quotes or HTML comments. Loads no shell parser. */
export function findCheckLines(text: string): CheckLine[] {
  if (!text.includes(LABEL)) return [];
  const found: CheckLine[] = [];
  for (const { text: line, number, cover } of linesOf(text)) {
    if (cover !== undefined || !/^ {0,3}CHECK:/.test(line)) continue;
    found.push({ command: line.trim().slice(LABEL.length).trim(), line: number });
  }
  return found;
}
