import type { StateBlock, StateInline } from "markdown-it";
import { lineText, opensWith } from "./lines.ts";

const MISSING = "{missing}";

/** `{missing}` becomes a `missing_mark`. */
export function missingMark(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith(MISSING, state.pos) || state.pos + MISSING.length > state.posMax) return false;
  if (!silent) state.push("missing_mark", "", 0);
  state.pos += MISSING.length;
  return true;
}

/** A line of `{family-table}` or `{index-table}` becomes a hidden `table_marker` whose content is `family` or `index`. */
export function tableMarker(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  const kind = opensWith(state, line, "{") && /^\{(family|index)-table\}\s*$/.exec(lineText(state, line))?.[1];
  if (!kind || silent) return Boolean(kind);
  state.line = line + 1;
  const token = state.push("table_marker", "", 0);
  token.content = kind;
  token.map = [line, state.line];
  token.hidden = true;
  return true;
}

/** A line of `[TOC]` or `[[_TOC_]]` is passed over: the site has a contents box of its own. */
export function contentsMarker(state: StateBlock, line: number): boolean {
  if (!opensWith(state, line, "[") || !/^(\[toc\]|\[\[_?toc_?\]\])\s*$/i.test(lineText(state, line))) return false;
  state.line = line + 1;
  return true;
}
