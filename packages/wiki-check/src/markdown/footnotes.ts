import type { StateBlock, StateInline } from "markdown-it";
import { indentOf, lineText, opensWith } from "./lines.ts";
import { collapseSpace } from "./words.ts";

const MARK = /\[\^([^[\]\n]*[^[\]\s][^[\]\n]*)\]/y;
const LONGEST_MARK = 200;

/** Keys are the same whatever their case and spacing. */
export function footnoteKey(label: string): string {
  return collapseSpace(label).toLowerCase();
}

/** `[^key]`, defined or not, becomes a `footnote_mark` whose content is the key. */
export function footnoteMark(state: StateInline, silent: boolean): boolean {
  // While a link's text is being measured the mark must pass as plain brackets, or it would count as a nested link.
  if (silent || !state.src.startsWith("[^", state.pos)) return false;
  const mark = markAt(state.src.slice(state.pos, Math.min(state.posMax, state.pos + LONGEST_MARK)));
  if (!mark) return false;
  state.push("footnote_mark", "", 0).content = mark.key;
  state.pos += mark.length;
  return true;
}

/**
 * `[^key]: text`, with the blank and indented lines after it, becomes paragraphs between `footnote_open` and
 * `footnote_close`. It holds no other blocks, so its lines can wrap anywhere, even before a dash or a number.
 */
export function footnoteDefinition(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const opening = definitionAt(state, startLine);
  if (!opening || silent) return opening !== undefined;

  const lines = [lineText(state, startLine).slice(opening.length + ":".length)];
  const indent = indentOf(state, startLine);
  for (let line = startLine + 1; line < endLine; line++) {
    if (!state.isEmpty(line) && (indentOf(state, line) <= indent || definitionAt(state, line))) break;
    lines.push(lineText(state, line));
  }
  while (lines.length > 1 && lines.at(-1) === "") lines.pop();
  state.line = startLine + lines.length;

  const token = state.push("footnote_open", "", 1);
  token.content = opening.key;
  token.map = [startLine, state.line];
  pushParagraphs(state, lines, startLine);
  state.push("footnote_close", "", -1);
  return true;
}

function markAt(text: string): { key: string; length: number } | undefined {
  MARK.lastIndex = 0;
  const match = MARK.exec(text);
  return match ? { key: footnoteKey(match[1] ?? ""), length: match[0].length } : undefined;
}

function definitionAt(state: StateBlock, line: number): ReturnType<typeof markAt> {
  if (!opensWith(state, line, "[^")) return undefined;
  const text = lineText(state, line).slice(0, LONGEST_MARK);
  const mark = markAt(text);
  return mark && text[mark.length] === ":" ? mark : undefined;
}

function pushParagraphs(state: StateBlock, lines: string[], firstLine: number): void {
  for (let start = 0, end = 0; end <= lines.length; end++) {
    if (lines[end]?.trim()) continue;
    if (end > start) {
      state.push("paragraph_open", "p", 1);
      const inline = state.push("inline", "", 0);
      inline.content = lines.slice(start, end).join("\n").trim();
      inline.map = [firstLine + start, firstLine + end];
      inline.children = [];
      state.push("paragraph_close", "p", -1);
    }
    start = end + 1;
  }
}
