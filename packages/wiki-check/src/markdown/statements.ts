import { CODE, spansIn, withoutMarks, type Passage } from "./passage.ts";
import { sentenceEnds } from "./sentences.ts";
import { countWords } from "./words.ts";

/** A sentence, or a row of a table. */
export interface Statement {
  kind: "sentence" | "row";
  /** As a reader sees it, on one line: code in backticks, no marks, cells joined by ` | `. */
  text: string;
  /** `text` with code blanked out, for rules about words. */
  prose: string;
  line: number;
  /** The footnotes that it cites, defined or not. */
  keys: string[];
  /** How often it is marked `{missing}`. */
  missing: number;
  /** False where it needs no source of its own: it links to a wiki page, or is only links, figures or a bold label. */
  isClaim: boolean;
}

const LABEL_WORDS = 4;
const VERB = new RegExp(
  "\\b(?:is|are|was|were|be|has|have|had|can|could|will|would|must|may|might|shall|do|does|did|go|goes|" +
    "(?:say|hold|need|take|get|make|run|come|give|keep|leave)s?)\\b",
  "i",
);

export function readSentences(passage: Passage): Statement[] {
  return sentenceEnds(passage)
    .map((end, index, ends) => statementAt(passage, ends[index - 1] ?? 0, end, "sentence"))
    .filter(saysSomething);
}

export function readRow(passage: Passage): Statement[] {
  return [statementAt(passage, 0, passage.text.length, "row")].filter(saysSomething);
}

/** A callout's title names what follows, as a heading does. It is a claim only where it is written as a sentence. */
export function readTitle(passage: Passage): Statement[] {
  return readSentences(passage).map((part) => ({ ...part, isClaim: part.isClaim && /[.。]$/.test(part.prose) }));
}

function saysSomething({ prose, keys, missing }: Statement): boolean {
  return prose !== "" || keys.length > 0 || missing > 0;
}

function statementAt(passage: Passage, start: number, end: number, kind: Statement["kind"]): Statement {
  const written = passage.text.slice(start, end);
  const text = withoutMarks(written);
  const blanked = passage.prose.slice(start, end);
  const marks = spansIn(passage.marks, start, end).map(({ value }) => value);
  const keys = marks.filter((key) => key !== undefined);
  const hasLetter = /\p{L}/u.test(blanked.includes(CODE) ? text : blanked);
  return {
    kind,
    text,
    prose: blanked === written ? text : withoutMarks(blanked),
    line: passage.lineAt(end - blanked.trimStart().length),
    keys,
    missing: marks.length - keys.length,
    isClaim: hasLetter && !isExcusedByLinks(passage, start, end) && !isLabel(passage, start, text),
  };
}

function isExcusedByLinks(passage: Passage, start: number, end: number): boolean {
  const links = spansIn(passage.links, start, end);
  if (links.length === 0) return false;
  if (links.some(({ value }) => value.page !== undefined && !value.href.startsWith("#"))) return true;
  const gaps = links.map((link, index) => passage.prose.slice(links[index - 1]?.end ?? start, link.start));
  return /^[\s;,·/|]*\.?$/.test(withoutMarks(gaps.join("") + passage.prose.slice(links.at(-1)?.end, end)));
}

function isLabel(passage: Passage, start: number, text: string): boolean {
  const end = passage.bold.get(start);
  if (end === undefined) return false;
  const label = withoutMarks(passage.text.slice(start, end));
  return /^[.:]?$/.test(text.slice(label.length)) && countWords(label) <= LABEL_WORDS && !VERB.test(label);
}
