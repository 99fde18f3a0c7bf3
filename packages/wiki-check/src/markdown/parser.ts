import MarkdownIt, { type Token } from "markdown-it";
import { commentBlock, commentSpan } from "./comments.ts";
import { footnoteDefinition, footnoteMark } from "./footnotes.ts";
import { missingMark, tableMarker } from "./markers.ts";

/** Gives each inline token the `map` that only blocks have, counted from the first line of its block. */
class StateWithLines extends MarkdownIt.StateInline {
  private lines: [number, number] = [0, 1];
  private nextBreak = this.src.indexOf("\n");

  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    return this.placed(super.push(type, tag, nesting));
  }

  override pushPending(): Token {
    return this.placed(super.pushPending());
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

/** CommonMark with tables, strikethrough and the wiki's own marks. Raw HTML is text. */
export const markdown = new MarkdownIt({ html: false });

const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };
markdown.block.ruler.before("table", "footnote_definition", footnoteDefinition, INTERRUPTS);
markdown.block.ruler.before("table", "comment", commentBlock, INTERRUPTS);
markdown.block.ruler.before("table", "table_marker", tableMarker, INTERRUPTS);
markdown.inline.ruler.before("link", "footnote_mark", footnoteMark);
markdown.inline.ruler.before("autolink", "comment", commentSpan);
markdown.inline.ruler.push("missing_mark", missingMark);
markdown.inline.State = StateWithLines;

export function parseMarkdown(body: string): Token[] {
  return markdown.parse(body, {});
}
