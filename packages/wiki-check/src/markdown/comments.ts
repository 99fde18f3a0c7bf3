import type { StateBlock, StateInline } from "markdown-it";
import { indentOf, lineStart, opensWith } from "./lines.ts";

// Comments are the only HTML that is read as such. The rest stays text, and is checked as text.

/** Whole lines of `<!-- … -->` become one hidden `comment`. */
export function commentBlock(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  if (!opensWith(state, startLine, "<!--")) return false;
  const end = commentEnd(state, lineStart(state, startLine));
  if (end === undefined) return false;
  let line = startLine;
  while ((state.eMarks[line] ?? end) < end) {
    if (++line >= endLine || (!state.isEmpty(line) && indentOf(state, line) < 0)) return false;
  }
  if (state.src.slice(end, state.eMarks[line]).trim() !== "") return false;
  if (silent) return true;
  state.line = line + 1;
  const token = state.push("comment", "", 0);
  token.map = [startLine, state.line];
  token.hidden = true;
  return true;
}

export function commentSpan(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith("<!--", state.pos)) return false;
  const end = commentEnd(state, state.pos);
  if (end === undefined || end > state.posMax) return false;
  if (!silent) state.push("comment", "", 0).hidden = true;
  state.pos = end;
  return true;
}

/** Texts with no `-->` left, so that a run of openings does not search to the end once each. */
const unclosed = new WeakMap<object, number>();

function commentEnd(state: StateBlock | StateInline, start: number): number | undefined {
  if (start >= (unclosed.get(state) ?? Infinity)) return undefined;
  const index = state.src.indexOf("-->", start + "<!".length);
  if (index >= 0) return index + "-->".length;
  unclosed.set(state, start);
  return undefined;
}
