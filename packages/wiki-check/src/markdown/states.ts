import MarkdownIt, { type StateCore, type Token } from "markdown-it";
import { isPlainText } from "./plain-text.ts";

type Nesting = Token["nesting"];

/** markdown-it's token with plain fields. Its own defines each through a helper, which takes a third of a parse. */
class PlainToken {
  type: string;
  tag: string;
  nesting: Nesting;
  level: number;
  block: boolean;
  attrs = null;
  map = null;
  children = null;
  meta = null;
  content = "";
  markup = "";
  info = "";
  hidden = false;

  constructor(type: string, tag: string, nesting: Nesting, level: number, block: boolean) {
    this.type = type;
    this.tag = tag;
    this.nesting = nesting;
    this.level = level;
    this.block = block;
  }
}
Object.setPrototypeOf(PlainToken.prototype, MarkdownIt.Token.prototype);

export class BlockState extends MarkdownIt.StateBlock {
  override push(type: string, tag: string, nesting: Nesting): Token {
    if (nesting < 0) this.level--;
    const token = new PlainToken(type, tag, nesting, this.level, true) as Token;
    if (nesting > 0) this.level++;
    this.tokens.push(token);
    return token;
  }
}

/** In place of markdown-it's `inline` rule. Most headings and cells are plain text, and need no parser set up. */
export function parseInlines({ tokens, md, env }: StateCore): void {
  for (const { type, content, children } of tokens) {
    if (type !== "inline" || !children) continue;
    if (isPlainText(content)) {
      const token = new PlainToken("text", "", 0, 0, false) as Token;
      token.content = content;
      token.map = [0, 1];
      children.push(token);
    } else {
      md.inline.parse(content, md, env, children);
    }
  }
}

/** Gives each inline token the `map` that only blocks have, counted from the first line of its block. */
export class InlineState extends MarkdownIt.StateInline {
  private lines: [number, number] = [0, 1];
  private nextBreak = this.src.indexOf("\n");

  override push(type: string, tag: string, nesting: Nesting): Token {
    if (nesting !== 0) return this.placed(super.push(type, tag, nesting));
    if (this.pending) this.pushPending();
    const token = new PlainToken(type, tag, nesting, this.level, false) as Token;
    this.pendingLevel = this.level;
    this.tokens.push(token);
    this.tokens_meta.push(undefined);
    return this.placed(token);
  }

  override pushPending(): Token {
    const token = new PlainToken("text", "", 0, this.pendingLevel, false) as Token;
    token.content = this.pending;
    this.pending = "";
    this.tokens.push(token);
    return this.placed(token);
  }

  private placed(token: Token): Token {
    while (this.nextBreak >= 0 && this.nextBreak < this.pos) {
      this.lines = [this.lines[1], this.lines[1] + 1];
      this.nextBreak = this.src.indexOf("\n", this.nextBreak + 1);
    }
    token.map = this.lines;
    return token;
  }
}
