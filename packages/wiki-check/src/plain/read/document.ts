import { CannotGrade } from "@jig/core/internal";
import type { Token } from "markdown-it";
import { readContent, type Content } from "../../markdown/content.ts";
import { isRelative } from "../../markdown/links.ts";
import { findTooDeep } from "../../markdown/parser.ts";
import { readHtml } from "./html.ts";
import { parsePlain } from "./parser.ts";
import { readTree, type DrawnTree } from "./trees.ts";

/** A Markdown file outside a wiki. Lines count from 1. */
export interface Doc {
  /** From the repository's top. */
  path: string;
  lines: string[];
  headings: DocHeading[];
  /** The anchors that its HTML sets. */
  ids: string[];
  links: DocLink[];
  pieces: Piece[];
  trees: DrawnTree[];
  /** Its sentences and footnotes. Absent where it has no footnote. */
  content?: Content;
}

export interface DocHeading {
  text: string;
  level: number;
  line: number;
}

export interface DocLink {
  href: string;
  line: number;
  isHtml: boolean;
}

/** A run of prose, a code span, or a line of a code block. */
export interface Piece {
  kind: "prose" | "span" | "block";
  text: string;
  line: number;
  /** Of a block, in lower case. Empty where it names none. */
  language?: string;
}

export function readDoc(path: string, source: string): Doc {
  const doc: Doc = { path, lines: source.split("\n"), headings: [], ids: [], links: [], pieces: [], trees: [] };
  const tokens = parsePlain(doc.lines);
  const tooDeep = findTooDeep(tokens);
  if (tooDeep) {
    const cause = `cannot read ${path}: line ${(tooDeep.map?.[0] ?? 0) + 1} is nested too deeply`;
    throw new CannotGrade("UNREADABLE", cause, "Flatten it.", path);
  }
  let line = 1;
  tokens.forEach((token, index) => {
    // A table's cell has no line of its own.
    if (token.map) line = token.map[0] + 1;
    if (token.type === "inline") addInline(doc, token, line);
    else if (token.type === "html_block") addHtml(doc, token.content, line);
    else if (token.type === "fence") addBlock(doc, token, line + 1);
    else if (token.type === "code_block") addBlock(doc, token, line);
    else if (token.type === "heading_open") {
      doc.headings.push({ text: visibleText(tokens[index + 1]), level: Number(token.tag.slice(1)), line });
    }
  });
  if (tokens.some(({ type }) => type === "footnote_open")) {
    doc.content = readContent(tokens, { id: path, body: source, bodyLine: 1 });
  }
  return doc;
}

function addInline(doc: Doc, inline: Token, firstLine: number): void {
  // The text of a link to another site names something of that site.
  let isElsewhere = false;
  for (const token of inline.children ?? []) {
    const { type, content: text } = token;
    const line = firstLine + (token.map?.[0] ?? 0);
    if (type === "text" || type === "code_inline") {
      if (!isElsewhere) doc.pieces.push({ kind: type === "text" ? "prose" : "span", text, line });
    } else if (type === "link_open" || type === "image") {
      const href = String(token.attrGet(type === "image" ? "src" : "href"));
      doc.links.push({ href, line, isHtml: false });
      if (type === "link_open") isElsewhere = !isRelative(href);
    } else if (type === "link_close") isElsewhere = false;
    else if (type === "html_inline") addHtml(doc, text, line);
  }
}

function addHtml(doc: Doc, html: string, firstLine: number): void {
  const { links, ids, headings } = readHtml(html);
  for (const { href, line } of links) doc.links.push({ href, line: firstLine + line, isHtml: true });
  for (const heading of headings) doc.headings.push({ ...heading, line: firstLine + heading.line });
  for (const id of ids) doc.ids.push(id);
}

function addBlock(doc: Doc, { content, info }: Token, firstLine: number): void {
  const lines = content.split("\n");
  const language = /[\w+-]+/.exec(info)?.[0].toLowerCase() ?? "";
  const tree = readTree(lines, firstLine, language);
  if (tree) doc.trees.push(tree);
  const drawn = new Set(tree?.entries.map(({ line }) => line));
  lines.forEach((text, index) => {
    const line = firstLine + index;
    if (text !== "" && !drawn.has(line)) doc.pieces.push({ kind: "block", text, line, language });
  });
}

function visibleText(inline: Token | undefined): string {
  const shown = (inline?.children ?? []).filter(({ type }) => type === "text" || type === "code_inline");
  return shown.map(({ content }) => content).join("");
}
