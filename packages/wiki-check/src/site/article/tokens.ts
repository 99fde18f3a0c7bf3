import type { Token } from "markdown-it";

/** A body's tokens, sorted into what is read in order and each footnote's first definition. */
export function separateFootnotes(tokens: Token[]): { flow: Token[]; footnotes: Map<string, Token[]> } {
  const flow: Token[] = [];
  const footnotes = new Map<string, Token[]>();
  let current = flow;
  for (const token of tokens) {
    if (token.type === "footnote_open") {
      current = [];
      if (!footnotes.has(token.content)) footnotes.set(token.content, current);
    } else if (token.type === "footnote_close") current = flow;
    else if (token.type !== "comment") current.push(token);
  }
  return { flow, footnotes };
}

/** The words of inline tokens, without marks or comments. */
export function plainText(tokens: Token[] | null): string {
  const textOf = ({ type, content, children }: Token): string => {
    if (type === "text" || type === "text_special" || type === "code_inline") return content;
    return type === "softbreak" || type === "hardbreak" ? " " : plainText(children);
  };
  return (tokens ?? []).map(textOf).join("");
}

/** The language that a fence names. */
export function languageOf({ info }: Token): string {
  return /^[^\s{,]*/.exec(info.trim())?.[0].toLowerCase() ?? "";
}
