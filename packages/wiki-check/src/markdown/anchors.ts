import type { StateInline } from "markdown-it";
import { TAG_SOURCE } from "./tags.ts";

const TAG = new RegExp(TAG_SOURCE, "y");
const ID = /\sid\s*=\s*(?:"([^"\s]+)"|'([^'\s]+)'|([^\s"'>/]+))/i;
const NAME = new RegExp(ID.source.replace("id", "name"), "i");
/** `{#id}`, or a list such as `{: #id .wide }`. */
const ATTRIBUTES = /\{(?::|(?= *#))(?: *(?:[#.][\p{L}\p{N}_:.-]+|[\w-]+=(?:"[^"\n]*"|[\w-]+))(?=[ }]))+ *\}/uy;

/**
 * `<a id="x"></a>` becomes an `anchor` whose content is the id. Any other tag with an id gives one too, and then stays
 * as text, like all HTML.
 */
export function htmlAnchor(state: StateInline, silent: boolean): boolean {
  const tag = silent ? undefined : matchAt(TAG, state);
  if (tag === undefined) return false;
  const name = /^<(\w*)/.exec(tag)?.[1]?.toLowerCase();
  const id = (ID.exec(tag) ?? (name === "a" ? NAME.exec(tag) : null))?.slice(1).find(Boolean);
  if (id === undefined) return false;
  state.push("anchor", "", 0).content = id;
  const closing = tag.endsWith("/>") ? "" : `</${name}>`;
  const isEmpty = ["a", "span", "div"].includes(name ?? "") && state.src.startsWith(closing, state.pos + tag.length);
  if (!isEmpty) state.pending += "<";
  state.pos += isEmpty ? tag.length + closing.length : "<".length;
  return true;
}

/** `{#x}` at the end of a heading or a line, or after a link, becomes an `anchor` whose markup is what was written. */
export function attributeAnchor(state: StateInline, silent: boolean): boolean {
  const written = matchAt(ATTRIBUTES, state);
  if (written === undefined) return false;
  const [before, after = "\n"] = [state.src[state.pos - 1], state.src[state.pos + written.length]];
  if (before === "$" || (after !== "\n" && before !== ")")) return false;
  if (!silent) {
    const token = state.push("anchor", "", 0);
    token.content = /[{: ]#([^ }]+)/.exec(written)?.[1] ?? "";
    token.markup = (before === " " ? " " : "") + written;
  }
  state.pos += written.length;
  return true;
}

function matchAt(pattern: RegExp, { src, pos, posMax }: StateInline): string | undefined {
  pattern.lastIndex = pos;
  const match = pattern.exec(src)?.[0];
  return match !== undefined && pos + match.length <= posMax ? match : undefined;
}
