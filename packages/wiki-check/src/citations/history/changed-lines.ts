import { hunksBetween } from "@jig/core/internal";
import { Lines, type Extent } from "@jig/syntax/internal";

/** Some code, in the whole text of its file. */
export interface Stretch {
  text: string;
  extents: Extent[];
}

export interface ChangedLine {
  sign: "-" | "+";
  /** In today's file. For a removed line, that of the line which follows the gap. */
  number: number;
  text: string;
}

interface NumberedLine {
  number: number;
  text: string;
}

/** The lines in which two versions of a symbol, a key or a file differ. Empty where there are thousands. */
export function changedLines(before: Stretch, after: Stretch): ChangedLine[] {
  return differences(linesIn(before), linesIn(after), () => true);
}

/** The same for cited lines, which have no known end in today's file: the hunks of the file that touch them. */
export function changedLinesAround(before: Stretch, after: string): ChangedLine[] {
  const whole = (text: string): NumberedLine[] => linesIn({ text, extents: [{ start: 0, end: text.length }] });
  const cited = new Set(linesIn(before).map(({ number }) => number));
  const touches = (from: number, removed: number): boolean =>
    removed === 0
      ? cited.has(from - 1) && cited.has(from)
      : [...cited].some((number) => number >= from && number < from + removed);
  return differences(whole(before.text), whole(after), touches);
}

function differences(
  before: NumberedLine[],
  after: NumberedLine[],
  isWanted: (from: number, removed: number) => boolean,
): ChangedLine[] {
  const joined = (lines: NumberedLine[]): string => lines.map(({ text }) => `${text}\n`).join("");
  const hunks = (hunksBetween(joined(before), joined(after)) ?? []).filter(({ from, removed }) =>
    isWanted(from, removed),
  );
  return hunks.flatMap(({ from, removed, to, added }) => {
    const number = (after[to - 1] ?? after.at(-1))?.number ?? 1;
    return [
      ...before.slice(from - 1, from - 1 + removed).map(({ text }): ChangedLine => ({ sign: "-", number, text })),
      ...after.slice(to - 1, to - 1 + added).map((line): ChangedLine => ({ sign: "+", ...line })),
    ];
  });
}

function linesIn({ text, extents }: Stretch): NumberedLine[] {
  const lines = new Lines(text);
  const ranges = extents.map((extent) => lines.rangeOf(extent));
  return text
    .split("\n", lines.count)
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter(({ number }) => ranges.some(({ first, last }) => number >= first && number <= last));
}
