import type { StateBlock, StateCore, Token } from "markdown-it";
import { indentOf, lineText, opensWith } from "./lines.ts";

// A callout is a titled box around ordinary blocks, which are checked like any others. It has four spellings.

const ALERT = /^\[!([a-z]+)\][+-]?(?:\s+(.*))?$/i;
const ADMONITION = /^(!!!|\?\?\?\+?) *([a-z][\w-]*)(?: +inline(?: +end)?)?(?:(?: +[\w-]+)* +"(.*)"| +(.*))?$/i;
const TAB = /^===[!+]? +"(.*)"$/;
const COLONS = /^:{3,} *(?:\{?([a-z][\w-]*)\}?(?:\[(.*)\]| +(.*))?)?$/i;
const DETAILS = /^<details((?: [^<>]*)?)>\s*(?:<summary[^<>]*>([^]*)<\/summary>)?$/i;
/** The most lines that `<details>` and its summary may take. */
const LONGEST_SUMMARY = 6;
const BODY_INDENT = 4;

interface Callout {
  kind: string;
  title?: string | undefined;
  /** How a box that folds starts out. */
  fold?: "open" | "closed" | undefined;
}

/** GitHub's `> [!NOTE]`, on the first line of a quote. */
export function alert(state: StateBlock, line: number): boolean {
  const quote = state.tokens.at(-1);
  if (quote?.type !== "blockquote_open" || !opensWith(state, line, "[!")) return false;
  const [, kind, title] = ALERT.exec(lineText(state, line).trimEnd()) ?? [];
  if (kind === undefined) return false;
  quote.attrSet("class", classOf(kind));
  state.line = line + 1;
  pushTitle(state, { kind, title }, line);
  return true;
}

/** mkdocs' `!!! note "Title"`, `??? note` and `=== "Tab"`, each with an indented body. */
export function admonition(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const callout = admonitionAt(state, startLine);
  if (!callout || silent) return callout !== undefined;
  const { blkIndent } = state;
  const [indent, first] = [indentOf(state, startLine), state.skipEmptyLines(startLine + 1)];
  const step = first < endLine ? Math.min(indentOf(state, first) - indent, BODY_INDENT) : 0;
  const opening = openBox(state.push("callout_open", "", 1), callout);
  state.line = startLine + 1;
  pushTitle(state, callout, startLine);
  if (step > 0) {
    state.blkIndent += indent + step;
    let end = first;
    while (end < endLine && (state.isEmpty(end) || indentOf(state, end) >= 0)) end++;
    state.md.block.tokenize(state, first, end);
    state.blkIndent = blkIndent;
  }
  opening.map = [startLine, state.line];
  state.push("callout_close", opening.tag, -1);
  return true;
}

/** A line of `:::note`, `:::`, `<details>` or `</details>`. `pairCallouts` finds which of them belong together. */
export function calloutEdge(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const edge = colonsAt(state, line) ?? detailsAt(state, line, endLine);
  if (!edge || silent) return edge !== undefined;
  state.line = line + edge.lines;
  const token = state.push(edge.opens ? "edge_open" : "edge_close", "", 0);
  token.markup = edge.markup;
  token.map = [line, state.line];
  token.hidden = true;
  if (edge.opens) {
    openBox(token, edge.opens);
    pushTitle(state, edge.opens, line);
  }
  return true;
}

/** Shows the edges that pair up within one block. Any other stays hidden, so that no box is left open. */
export function pairCallouts({ tokens }: StateCore): void {
  const open: Token[] = [];
  for (const token of tokens) {
    while ((open.at(-1)?.level ?? -1) > token.level) open.pop();
    if (token.type === "edge_open") open.push(token);
    const opening = token.type === "edge_close" ? open.at(-1) : undefined;
    if (opening?.level !== token.level || opening.markup !== token.markup) continue;
    open.pop();
    Object.assign(opening, { hidden: false, nesting: 1 });
    Object.assign(token, { hidden: false, nesting: -1, tag: opening.tag });
  }
}

interface Edge {
  markup: string;
  lines: number;
  opens?: Callout | undefined;
}

function admonitionAt(state: StateBlock, line: number): Callout | undefined {
  if (opensWith(state, line, "===")) {
    const title = TAB.exec(lineText(state, line).trimEnd())?.[1];
    return title === undefined ? undefined : { kind: "tab", title };
  }
  if (!opensWith(state, line, "!!!") && !opensWith(state, line, "???")) return undefined;
  const [, marker, kind, quoted, bare] = ADMONITION.exec(lineText(state, line).trimEnd()) ?? [];
  const fold = marker === "???" ? "closed" : marker === "???+" ? "open" : undefined;
  return kind === undefined ? undefined : { kind, title: quoted ?? bare, fold };
}

function colonsAt(state: StateBlock, line: number): Edge | undefined {
  const match = opensWith(state, line, ":::") && COLONS.exec(lineText(state, line).trimEnd());
  if (!match) return undefined;
  const [, kind, bracketed, bare] = match;
  const fold = kind === "details" ? "closed" : undefined;
  return { markup: ":::", lines: 1, opens: kind === undefined ? undefined : { kind, title: bracketed ?? bare, fold } };
}

function detailsAt(state: StateBlock, line: number, endLine: number): Edge | undefined {
  if (!opensWith(state, line, "<")) return undefined;
  let text = lineText(state, line).trimEnd();
  if (/^<\/details>$/i.test(text)) return { markup: "details", lines: 1 };
  if (!/^<details/i.test(text)) return undefined;
  let edge: Edge | undefined;
  for (let lines = 1; lines <= LONGEST_SUMMARY && line + lines <= endLine; lines++) {
    const [, attributes, title] = DETAILS.exec(text) ?? [];
    if (attributes !== undefined) {
      const fold = /\sopen\b/.test(attributes) ? "open" : "closed";
      edge = { markup: "details", lines, opens: { kind: "details", title, fold } };
      if (title !== undefined) break;
    }
    text += `\n${lineText(state, line + lines).trimEnd()}`;
  }
  return edge;
}

function openBox(token: Token, { kind, fold }: Callout): Token {
  token.tag = fold ? "details" : "div";
  token.attrSet("class", classOf(kind));
  if (fold === "open") token.attrSet("open", "");
  return token;
}

/** A `title_open` whose info is `implied` has only the callout's kind as its text. */
function pushTitle(state: StateBlock, { kind, title: written = "", fold }: Callout, line: number): void {
  const [tag, title] = [fold ? "summary" : "p", written.trim()];
  const opening = state.push("title_open", tag, 1);
  opening.attrSet("class", "callout-title");
  opening.map = [line, state.line];
  if (title === "") opening.info = "implied";
  const inline = state.push("inline", "", 0);
  inline.content = title || kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase();
  inline.map = opening.map;
  inline.children = [];
  state.push("title_close", tag, -1);
}

function classOf(kind: string): string {
  return `callout callout-${kind.toLowerCase()}`;
}
