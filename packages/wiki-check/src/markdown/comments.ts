import type { StateBlock, StateInline } from "markdown-it";
import { indentOf, lineStart, opensWith } from "./lines.ts";

/** Whole lines of `<!-- … -->` become one hidden `comment`. */
export function commentBlock(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  if (!opensWith(state, startLine, "<!--")) return false;
  const end = commentEnd(state, lineStart(state, startLine));
  if (end === Infinity || !isAtLineEnd(state.src, end)) return false;
  let line = startLine;
  while ((state.eMarks[line] ?? end) < end) {
    if (++line >= endLine || (!state.isEmpty(line) && indentOf(state, line) < 0)) return false;
  }
  if (silent) return true;
  state.line = line + 1;
  const token = state.push("comment", "", 0);
  token.map = [startLine, state.line];
  token.hidden = true;
  return true;
}

/** A comment within a paragraph. An opening with no end there stays text, after a hidden `unclosed_comment`. */
export function commentSpan(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith("<!--", state.pos)) return false;
  const end = commentEnd(state, state.pos);
  const isClosed = end <= state.posMax;
  if (!silent) state.push(isClosed ? "comment" : "unclosed_comment", "", 0).hidden = true;
  if (isClosed) state.pos = end;
  return isClosed;
}

/** The last search in each text, so that a run of openings does not search the same stretch once each. */
const searches = new WeakMap<object, { from: number; found: number }>();

/** The offset after the comment that opens at `start`; Infinity where it is never closed. */
function commentEnd(state: StateBlock | StateInline, start: number): number {
  const from = start + "<!".length;
  let search = searches.get(state);
  if (!search || from < search.from || from > search.found) {
    const index = state.src.indexOf("-->", from);
    search = { from, found: index < 0 ? Infinity : index };
    searches.set(state, search);
  }
  return search.found + "-->".length;
}

function isAtLineEnd(text: string, offset: number): boolean {
  const blanks = /[ \t]*(?:\n|$)/y;
  blanks.lastIndex = offset;
  return blanks.test(text);
}
