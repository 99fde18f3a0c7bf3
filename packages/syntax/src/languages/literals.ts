import { token, type Rewrite } from "../tokens/shape.ts";

/** The inside of a string, spelt the same whichever quotes were around it. */
export function unescapeQuotes(inside: string): string {
  return inside.replace(/\\([^])/g, (escape, character: string) => (`'"`.includes(character) ? character : escape));
}

/** Takes off the indentation that all lines after the first share, as a text block or heredoc does. */
export function dedent(text: string): string {
  const indents = text.match(/\n[ \t]*(?=\S)/g) ?? [];
  const shared = indents.reduce((least, indent) => Math.min(least, indent.length - 1), text.length);
  return text.replace(/\n([ \t]*)/g, (_, indent: string) => `\n${indent.slice(shared)}`);
}

/** `0XFF` is `0xff`, and `.50E+03` is `0.5e3`. A float stays apart from the integer of the same value. */
export const number: Rewrite = (shape) => {
  const text = shape.text.toLowerCase().replaceAll("_", "");
  if (text.startsWith("0x")) return token(shape, text);
  const plain = text
    .replace(/^\./, "0.")
    .replace(/(\.\d*?)0*(?!\d)/, "$1")
    .replace(/\.?e\+?(-?)0*(?=\d)/, "e$1");
  return token(shape, plain);
};

export const verbatim: Rewrite = (shape) => token(shape, shape.text);
