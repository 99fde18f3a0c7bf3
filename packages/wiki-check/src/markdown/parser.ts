import MarkdownIt, { type Token } from "markdown-it";
import { commentBlock, commentSpan } from "./comments.ts";
import { footnoteDefinition, footnoteMark } from "./footnotes.ts";
import { missingMark, tableMarker } from "./markers.ts";
import { BlockState, InlineState } from "./states.ts";

/** CommonMark with tables, strikethrough and the wiki's own marks. Raw HTML is text. */
export const markdown = new MarkdownIt({ html: false });

const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };
markdown.block.ruler.before("table", "footnote_definition", footnoteDefinition, INTERRUPTS);
markdown.block.ruler.before("table", "comment", commentBlock, INTERRUPTS);
markdown.block.ruler.before("table", "table_marker", tableMarker, INTERRUPTS);
markdown.inline.ruler.before("link", "footnote_mark", footnoteMark);
markdown.inline.ruler.before("autolink", "comment", commentSpan);
markdown.inline.ruler.push("missing_mark", missingMark);
markdown.block.State = BlockState;
markdown.inline.State = InlineState;

export function parseMarkdown(body: string): Token[] {
  return markdown.parse(body, {});
}
