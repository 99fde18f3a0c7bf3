import type { Extent } from "../tree/extent.ts";
import type { Node } from "../tree/nodes.ts";
import type { ParsedFile } from "../tree/parsed-file.ts";
import { shapeOf, type Shape } from "./shape.ts";

/** A word or a mark of the code. A bracket that stands for nesting has no place in the source. */
export interface Token {
  text: string;
  place?: Extent;
}

const OPEN: Token = { text: "(" };
const CLOSE: Token = { text: ")" };

/** A node's tokens. Comments and formatters do not change them, so two pieces of code can be compared by them. */
export function tokensOf(node: Node, { text, language }: ParsedFile): Token[] {
  return collect(shapeOf(node, text, language.rewrites), []);
}

/** Tokens in quotes, and brackets around each node that has several parts. No name from the grammar gets in. */
function collect(shape: Shape | undefined, tokens: Token[]): Token[] {
  if (shape === undefined) return tokens;
  const { children, text } = shape;
  if (children.length === 0) tokens.push({ text: JSON.stringify(text), place: shape });
  if (children.length > 1) tokens.push(OPEN);
  for (const child of children) collect(child, tokens);
  if (children.length > 1) tokens.push(CLOSE);
  return tokens;
}

/** For text that no parser reads, each line that is not blank is a token. */
export function linesAsTokens(source: string): Token[] {
  return [...source.matchAll(/^.*\S/gm)].map(({ 0: text, index: start }) => ({
    text: JSON.stringify(text),
    place: { start, end: start + text.length },
  }));
}

export function spell(tokens: Token[]): string {
  return tokens.map(({ text }) => text).join("");
}
