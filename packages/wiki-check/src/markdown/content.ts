import type { Token } from "markdown-it";
import { headingReader, type Heading } from "./headings.ts";
import type { Link, Picture } from "./links.ts";
import { Passage, withoutMarks } from "./passage.ts";
import { readRow, readSentences, readTitle, type Statement } from "./statements.ts";
import { countWords, isSeparatorLine } from "./words.ts";

/** What is kept of a parsed body. Every line is a line of the file. */
export interface Content {
  /** One for each `heading_open` token, in order. */
  headings: Heading[];
  /** The ids that the writer set, with `{#id}` or in HTML. */
  anchors: string[];
  statements: Statement[];
  /** The definitions, in order, unused and repeated ones too. */
  footnotes: Footnote[];
  /** Each `[^key]` outside the definitions. */
  marks: { key: string; line: number }[];
  /** Those in definitions too. */
  links: Link[];
  pictures: Picture[];
  tables: TableSource[];
  /** The first line of each paragraph that was written as a table and is not parsed as one. */
  failedTables: number[];
  /** What counts against the page's budget. */
  words: number;
}

export interface Footnote {
  key: string;
  line: number;
  /** On one line, with code in backticks and links reduced to their text. */
  text: string;
  /** The code spans. `start` and `end` are offsets in `text`, and take in the backticks. */
  spans: { code: string; line: number; start: number; end: number }[];
  /** `start` is the offset of the link's text in `text`. */
  links: (Link & { start: number })[];
}

export interface TableSource {
  columns: number;
  /** The rows below the header, as they are written. */
  rows: { source: string; line: number }[];
}

const TEXT_BLOCKS = new Set(["paragraph_open", "heading_open", "title_open", "tr_open", "footnote_open"]);

/** Blocks whose lines hold no words of the page. */
const UNCOUNTED = new Set(["fence", "code_block", "comment", "footnote_open"]);

/**
 * @internal The library's declarations must not need markdown-it's.
 */
export function readContent(tokens: Token[], page: { id: string; body: string; bodyLine: number }): Content {
  const lines = page.body.split("\n");
  const content: Content = {
    headings: [],
    anchors: [],
    statements: [],
    footnotes: [],
    marks: [],
    links: [],
    pictures: [],
    tables: [],
    failedTables: [],
    words: countBodyWords(tokens, lines),
  };
  const readHeading = headingReader();
  const lineOf = (token: Token): number => page.bodyLine + (token.map?.[0] ?? 0);

  for (const { opening, inlines, isHeader } of textBlocks(tokens)) {
    const line = lineOf(opening);
    const passage = new Passage(page.id);
    inlines.forEach((inline, index) => {
      if (index > 0) passage.append(opening.type === "tr_open" ? " | " : " ");
      passage.add(inline, inline.map ? lineOf(inline) : line);
    });
    for (const { value } of passage.links) content.links.push(value);
    for (const picture of passage.pictures) content.pictures.push(picture);
    if (opening.type === "footnote_open") {
      content.footnotes.push(readFootnote(passage, opening.content, line));
      continue;
    }
    for (const { id } of passage.anchors) if (id !== "") content.anchors.push(id);
    for (const { value: key, start } of passage.marks) {
      if (key !== undefined) content.marks.push({ key, line: passage.lineAt(start) });
    }
    if (opening.type === "heading_open") {
      content.headings.push(readHeading(passage, Number(opening.tag.slice(1)), line));
    } else if (opening.type === "title_open") {
      if (opening.info !== "implied") content.statements.push(...readTitle(passage));
    } else if (isHeader) {
      content.tables.push({ columns: inlines.length, rows: [] });
    } else if (opening.type === "tr_open") {
      content.tables.at(-1)?.rows.push({ source: lines[line - page.bodyLine] ?? "", line });
      content.statements.push(...readRow(passage));
    } else {
      const failed = failedTableAt(inlines[0]?.content ?? "");
      if (failed >= 0) content.failedTables.push(line + failed);
      for (const sentence of readSentences(passage)) content.statements.push(sentence);
    }
  }
  return content;
}

interface TextBlock {
  opening: Token;
  inlines: Token[];
  isHeader: boolean;
}

/** Each of the `TEXT_BLOCKS`, with the inline tokens in it. */
function textBlocks(tokens: Token[]): TextBlock[] {
  const blocks: TextBlock[] = [];
  let isInFootnote = false;
  tokens.forEach((token, index) => {
    const { type } = token;
    if (type === "inline") blocks.at(-1)?.inlines.push(token);
    else if (type === "footnote_close") isInFootnote = false;
    else if (isInFootnote) return;
    else if (TEXT_BLOCKS.has(type)) {
      blocks.push({ opening: token, inlines: [], isHeader: tokens[index - 1]?.type === "thead_open" });
      isInFootnote = type === "footnote_open";
    }
  });
  return blocks;
}

function readFootnote(passage: Passage, key: string, line: number): Footnote {
  let [text, from] = ["", 0];
  const plain = (end?: number): string => withoutMarks(`|${passage.text.slice(from, end)}|`).slice(1, -1);
  const spans = passage.code.map(({ start, end, value }) => {
    text += plain(start) + passage.text.slice(start, end);
    from = end;
    return { code: value, line: passage.lineAt(start), start: text.length - (end - start), end: text.length };
  });
  const offsetOf = (start: number): number => withoutMarks(`${passage.text.slice(0, start)}|`).length - 1;
  const links = passage.links.map(({ value, start }) => Object.assign(value, { start: offsetOf(start) }));
  return { key, line, text: text + plain(), spans, links };
}

/** The index of the line where a paragraph starts to look like a table, or -1. */
function failedTableAt(paragraph: string): number {
  if (!paragraph.includes("|")) return -1;
  const lines = paragraph.split("\n").map((line) => line.trim());
  const isRule = (line = ""): boolean => line.includes("|") && isSeparatorLine(line);
  return lines.findIndex((line, index) => /^\|.*\|$/.test(line) || isRule(line) || isRule(lines[index + 1]));
}

function countBodyWords(tokens: Token[], lines: readonly string[]): number {
  const counted = [...lines];
  for (const { type, map } of tokens) if (map && UNCOUNTED.has(type)) counted.fill("", ...map);
  const text = counted.filter((line) => line !== "" && !isSeparatorLine(line)).join(" ");
  return countWords(text.replaceAll("|", " "));
}
