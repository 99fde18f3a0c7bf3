import type { Footnote } from "../../markdown/content.ts";

export type Span = Footnote["spans"][number];

/** A stretch of a footnote between semicolons or full stops. Offsets are those of the footnote's text. */
export interface Clause {
  start: number;
  /** With each code span masked by backticks, so that nothing in code is taken for punctuation. */
  text: string;
  /** Where its first dash is. */
  dash: number | undefined;
  spans: Span[];
  links: Footnote["links"];
}

const DASH = /—|(?<!\d)–|\s--?\s/;
const END = /;|\.\s/g;
/** After one group's dash, ``, and `b.py` —`` opens another as a semicolon would. */
const NEXT_GROUP = /,(?= (?:and )?`+ ?[—–])/g;

export function clausesOf({ text, spans, links }: Footnote): Clause[] {
  let masked = "";
  for (const { start, end } of spans) masked += text.slice(masked.length, start) + "`".repeat(end - start);
  masked += text.slice(masked.length);

  const stops = offsetsOf(END, masked);
  const commas = offsetsOf(NEXT_GROUP, masked)
    .filter((at) => DASH.test(masked.slice(stops.findLast((stop) => stop < at) ?? 0, at)))
    .filter((at) => /\/.*\./.test(spans.find(({ start }) => start > at)?.code ?? ""));
  const ends = [...stops, ...commas, masked.length].sort((a, b) => a - b);
  return ends.map((end, index) => {
    const start = (ends[index - 1] ?? -1) + 1;
    const isInside = (item: { start: number }): boolean => item.start >= start && item.start < end;
    const own = masked.slice(start, end);
    const dash = own.search(DASH);
    return {
      start,
      text: own,
      dash: dash === -1 ? undefined : start + dash,
      spans: spans.filter(isInside),
      links: links.filter(isInside),
    };
  });
}

function offsetsOf(pattern: RegExp, text: string): number[] {
  return [...text.matchAll(pattern)].map(({ index }) => index);
}
