import { findFrontMatter } from "@jig/core/internal";
import MarkdownIt, { type Token } from "markdown-it";
import { footnoteDefinition, footnoteMark } from "../../markdown/footnotes.ts";
import { MOST_NESTING } from "../../markdown/parser.ts";
import { plainText } from "../../markdown/plain-text.ts";
import { BlockState, InlineState, parseInlines } from "../../markdown/states.ts";

/** Markdown as GitHub reads it. Unlike a wiki's, it has raw HTML and none of the wiki's marks. */
const markdown = new MarkdownIt({ html: true, maxNesting: MOST_NESTING });

markdown.block.ruler.before("table", "footnote_definition", footnoteDefinition, {
  alt: ["paragraph", "reference", "blockquote"],
});
markdown.inline.ruler.before("link", "footnote_mark", footnoteMark);
markdown.inline.ruler.at("text", plainText);
markdown.core.ruler.at("inline", parseInlines);
markdown.disable("linkify");
markdown.block.State = BlockState;
markdown.inline.State = InlineState;
// Nothing is rendered, and a message should quote an address as it was written.
markdown.normalizeLink = (href) => href;

/** mkdocs' admonitions and tabs, whose indented text CommonMark would take for code. */
const BOX = /^( *)(?:!!!|\?\?\?\+?|===[+!]*) +["\w]/;
const FENCE = /^\s*(`{3,}|~{3,})(.*)/;

/** Parses a whole file. Front matter is passed over, and each token keeps its line. */
export function parsePlain(lines: readonly string[]): Token[] {
  const fences = findFrontMatter(lines) ?? findFrontMatter(lines, { fence: "+++" });
  const isFrontMatter = fences?.open === 0 && /^(?:["\w-]+ *[:=]|#\s|---|\+\+\+|\[)/.test(lines[1] ?? "");
  const body = isFrontMatter ? [...lines].fill("", 0, fences.close + 1) : lines;
  return markdown.parse((body.some((line) => BOX.test(line)) ? withoutBoxes(body) : body).join("\n"), {});
}

function withoutBoxes(lines: readonly string[]): string[] {
  const open: number[] = [];
  let fence: string | undefined;
  return lines.map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0) return line;
    while (indent < (open.at(-1) ?? -4) + 4) open.pop();
    const [, marks, info = ""] = FENCE.exec(line) ?? [];
    if (fence === undefined) fence = info.includes("`") ? undefined : marks;
    else if (marks?.startsWith(fence) && info.trim() === "") fence = undefined;
    if (fence !== undefined || !BOX.test(line)) return line.slice(4 * open.length);
    open.push(indent);
    return "";
  });
}
