import type { LineRange } from "@jig/syntax/internal";
import { diffArrays } from "diff";

const CONTEXT_LINES = 3;
const LONGEST_WHOLE_DEFINITION = 30;
const MOST_EDITS = 3000;

/** A line of a file, with its number there. */
export interface Line {
  number: number;
  text: string;
}

export interface Diff {
  /** Each carries its number in the new text, so that a reviewer can cite it without counting. */
  lines: string[];
  added: number;
  removed: number;
  /** The numbers of the lines that are shown. */
  shown: Set<number>;
  /** The numbers of those that are new, or that follow a removal. */
  touched: number[];
}

type Row = Line & { sign: " " | "+" | "-" };

/**
 * The changed lines with a few around them, or with all. Of the innermost of `definitions` around each, a short one is
 * shown whole and a long one by its first line. Undefined where the new text is easier to read alone.
 */
export function numberedDiff(
  before: Line[],
  after: Line[],
  definitions: readonly LineRange[] | "all",
): Diff | undefined {
  const rows = compare(before, after);
  if (rows === undefined) return undefined;
  const isShown = rows.map(() => definitions === "all");
  const changed = [...rows.entries()].filter(([, { sign }]) => sign !== " ");
  for (const [index] of changed) isShown.fill(true, Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
  const touched = [...new Set(changed.map(([, { number }]) => number))];
  const wanted = new Set<number>();
  for (const line of definitions === "all" ? [] : touched) {
    const range = (definitions as readonly LineRange[]).findLast(({ first, last }) => first <= line && line <= last);
    if (range === undefined) continue;
    const last = range.last - range.first < LONGEST_WHOLE_DEFINITION ? range.last : range.first;
    for (let number = range.first; number <= last; number++) wanted.add(number);
  }
  rows.forEach(({ number }, index) => (isShown[index] ||= wanted.has(number)));
  const lines = rows.flatMap(({ number, sign, text }, index) => {
    if (!isShown[index]) return isShown[index + 1] && isShown.lastIndexOf(true, index) >= 0 ? ["…"] : [];
    return [`${sign === "-" ? "" : number}\t${sign}${text}`];
  });
  const removed = changed.filter(([, { sign }]) => sign === "-").length;
  const shown = new Set(rows.filter((_, index) => isShown[index]).map(({ number }) => number));
  return { lines, added: changed.length - removed, removed, shown, touched };
}

/** A removed line has the number of the one that follows it. */
function compare(before: Line[], after: Line[]): Row[] | undefined {
  const texts = (lines: Line[]): string[] => lines.map(({ text }) => text);
  let next = 0;
  return diffArrays(texts(before), texts(after), { maxEditLength: MOST_EDITS })?.flatMap(({ value, added, removed }) =>
    value.map((text): Row => {
      const number = after[removed ? next : next++]?.number ?? (after.at(-1)?.number ?? 0) + 1;
      return { number, text, sign: removed ? "-" : added ? "+" : " " };
    }),
  );
}
