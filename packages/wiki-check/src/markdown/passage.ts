import type { Token } from "markdown-it";
import { readLink, readPicture, type Link, type Picture } from "./links.ts";
import { blankTags } from "./tags.ts";

// Stand-ins for what is not prose. They are noncharacters, which Unicode keeps for such use.
export const CODE = "\uFDD0";
export const MARK = "\uFDD1";
export const EMPHASIS_END = "\uFDD2";
const STAND_INS = /[\uFDD0-\uFDD2]/g;

/** Something at the offsets `start` to `end` of a passage. */
export interface Span<T> {
  start: number;
  end: number;
  value: T;
}

/** The inline tokens of a paragraph, a heading or a table row, laid out as one line of text. */
export class Passage {
  /** What a reader sees, with code in backticks. Marks and the ends of emphasis are one stand-in each. */
  text = "";
  /** As long as `text`, with code, bare addresses and HTML tags blanked out. */
  prose = "";
  /** The key of each footnote mark; undefined for `{missing}`. */
  readonly marks: Span<string | undefined>[] = [];
  readonly links: Span<Link>[] = [];
  /** Where each stretch of bold text ends, by its start. */
  readonly bold = new Map<number, number>();
  readonly code: Span<string>[] = [];
  readonly pictures: Picture[] = [];
  /** The explicit anchors. `markup` is empty for one that is written in HTML. */
  readonly anchors: { id: string; markup: string }[] = [];
  private readonly lineStarts: Span<number>[] = [];
  private readonly page: string;

  constructor(page: string) {
    this.page = page;
  }

  /**
   * Appends an `inline` token that starts on this line of the file.
   * @internal The library's declarations must not need markdown-it's.
   */
  add(inline: Token, firstLine: number): this {
    const boldStarts: number[] = [];
    let link: Span<Link> | undefined;
    let isAddress = false;
    for (const token of inline.children ?? []) {
      const [start, line] = [this.text.length, firstLine + (token.map?.[0] ?? 0)];
      if (this.lineStarts.at(-1)?.value !== line) this.lineStarts.push({ start, end: start, value: line });
      switch (token.type) {
        case "text":
          if (isAddress) this.appendCode(token.content);
          else this.append(token.content.replace(STAND_INS, "\uFFFD"));
          break;
        case "softbreak":
        case "hardbreak":
          this.append(" ");
          break;
        case "code_inline":
          this.appendCode(`\`${token.content}\``);
          this.code.push({ start, end: this.text.length, value: token.content });
          break;
        case "footnote_mark":
        case "missing_mark":
          this.append(MARK);
          this.marks.push({ start, end: start + 1, value: token.content || undefined });
          break;
        case "link_open":
          link = { start, end: start, value: readLink(String(token.attrGet("href")), this.page, line) };
          isAddress = token.info === "auto";
          this.links.push(link);
          break;
        case "link_close":
          if (link) link.end = start;
          isAddress = false;
          break;
        case "image":
          this.pictures.push(readPicture(String(token.attrGet("src")), line));
          break;
        case "anchor":
          this.anchors.push({ id: token.content, markup: token.markup });
          break;
        case "strong_open":
          boldStarts.push(start);
          break;
        case "strong_close":
          this.bold.set(boldStarts.pop() ?? start, start);
          this.append(EMPHASIS_END);
          break;
        case "em_close":
          this.append(EMPHASIS_END);
      }
    }
    if (inline.content.includes("<")) this.prose = blankTags(this.prose, EMPHASIS_END);
    return this;
  }

  append(text: string): void {
    this.text += text;
    this.prose += text;
  }

  /** The line of the file that an offset is on. */
  lineAt(offset: number): number {
    return lastSpanBy(this.lineStarts, offset)?.value ?? 0;
  }

  private appendCode(text: string): void {
    this.text += text;
    this.prose += CODE.repeat(text.length);
  }
}

/** The spans, of a list sorted by start, that start between two offsets. */
export function spansIn<T>(spans: readonly Span<T>[], start: number, end: number): Span<T>[] {
  return spans.slice(firstFrom(spans, start), firstFrom(spans, end));
}

/** The last span, of a list sorted by start, that starts at or before an offset. */
export function lastSpanBy<T>(spans: readonly Span<T>[], offset: number): Span<T> | undefined {
  return spans[firstFrom(spans, offset + 1) - 1];
}

/** Text without its marks, and with single spaces. */
export function withoutMarks(text: string): string {
  return text
    .replace(/[\uFDD1\uFDD2]/g, "")
    .replace(/\s{2,}/g, " ")
    .trim();
}

function firstFrom(spans: readonly Span<unknown>[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
