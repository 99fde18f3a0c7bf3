import type { StateInline } from "markdown-it";

/** Up to a character with which one of our inline rules can start, or a link's text can end. */
const PLAIN = /[^\n!&*<[\\\]_`{~]+/y;

/** In place of markdown-it's `text` rule, which also stops at each `-`, `:` and the like, for plugins that we lack. */
export function plainText(state: StateInline, silent: boolean): boolean {
  PLAIN.lastIndex = state.pos;
  if (!PLAIN.test(state.src)) return false;
  const end = Math.min(PLAIN.lastIndex, state.posMax);
  if (!silent) state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}

export function isPlainText(text: string): boolean {
  PLAIN.lastIndex = 0;
  return PLAIN.test(text) && PLAIN.lastIndex === text.length;
}
