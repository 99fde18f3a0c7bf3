import MarkdownIt, { type Token } from "markdown-it";
import { attributeAnchor, htmlAnchor } from "./anchors.ts";
import { admonition, alert, calloutEdge, pairCallouts } from "./callouts.ts";
import { commentBlock, commentSpan } from "./comments.ts";
import { footnoteDefinition, footnoteMark } from "./footnotes.ts";
import { contentsMarker, missingMark, tableMarker } from "./markers.ts";
import { plainText } from "./plain-text.ts";
import { BlockState, InlineState, parseInlines } from "./states.ts";

/** The parser drops what lies deeper, and with it the rest of the block. A list counts twice: itself, and its item. */
export const MOST_NESTING = 100;
const CONTAINERS = new Set(["blockquote_open", "list_item_open", "callout_open"]);

/** CommonMark with tables, strikethrough, callouts, explicit anchors and the wiki's own marks. Other HTML is text. */
export const markdown = new MarkdownIt({ html: false, maxNesting: MOST_NESTING });

const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };
markdown.block.ruler.before("table", "footnote_definition", footnoteDefinition, INTERRUPTS);
markdown.block.ruler.before("table", "comment", commentBlock, INTERRUPTS);
markdown.block.ruler.before("table", "table_marker", tableMarker, INTERRUPTS);
markdown.block.ruler.before("table", "contents_marker", contentsMarker);
markdown.block.ruler.before("table", "alert", alert);
markdown.block.ruler.before("table", "admonition", admonition, INTERRUPTS);
markdown.block.ruler.before("table", "callout_edge", calloutEdge, INTERRUPTS);
markdown.core.ruler.after("block", "pair_callouts", pairCallouts);
markdown.inline.ruler.before("link", "footnote_mark", footnoteMark);
markdown.inline.ruler.before("autolink", "comment", commentSpan);
markdown.inline.ruler.push("missing_mark", missingMark);
markdown.inline.ruler.push("html_anchor", htmlAnchor);
markdown.inline.ruler.push("attribute_anchor", attributeAnchor);
markdown.inline.ruler.at("text", plainText);
markdown.core.ruler.at("inline", parseInlines);
// The options turn these off already, but each would still be asked at every line or mark.
markdown.disable(["html_block", "html_inline", "linkify"]);
markdown.block.State = BlockState;
markdown.inline.State = InlineState;

export function parseMarkdown(body: string): Token[] {
  return markdown.parse(body, {});
}

/** The first quote or list item whose text was too deep to be parsed. */
export function findTooDeep(tokens: readonly Token[]): Token | undefined {
  return tokens.find(({ level, type }) => level + 1 >= MOST_NESTING && CONTAINERS.has(type));
}
