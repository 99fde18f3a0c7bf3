import type { Entry } from "./entries.ts";

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|^import\s[^"'();]*["'][^"'\n]*["']|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|[\w$]+(?:\.[\w$]+)*|[{}[\]():,;=]/gm;
const NO_VALUE =
  /^(\/\/|\/\*|import\s)|^(export|default|const|let|var|module\.exports|await|async|require|use strict)$/;
/** Calls that only wrap a configuration. */
const WRAPPER = /^(defineConfig|\w+\.config|require)$/;

/**
 * The entries of JSON with comments, or of a configuration in JavaScript, which is never run. A name such as
 * `js.configs.recommended` counts as a value.
 */
export function entriesOfCode(text: string, outer: string[]): Entry[] {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !NO_VALUE.test(token));
  const entries: Entry[] = [];
  const open: string[][] = [];
  let keys = outer;
  let blocks = 0;
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    const word = token.replace(/^(["'`])([^]*)\1$/, "$2");
    if (/^[{[(]$/.test(token)) {
      if (token === "{" && keys.length === 0 && open.length > 0) blocks++;
      open.push(keys);
      if (token === "[" && next === "]") entries.push({ keys, value: "" });
    } else if (/^[}\])]$/.test(token)) {
      open.pop();
      keys = open.at(-1) ?? outer;
    } else if (token === "," || token === ";") keys = open.at(-1) ?? outer;
    else if (next === ":") keys = [...(open.at(-1) ?? outer), word];
    else if (next === "(") {
      if (WRAPPER.test(token)) continue;
      if (/ignore/i.test(token)) keys = [...keys, "ignores"];
      else entries.push({ keys, value: word });
    } else if (token !== ":" && token !== "=" && next !== "=")
      entries.push({ keys, value: word, ...(blocks > 0 && keys.length > 0 && { block: blocks }) });
  }
  return entries;
}
