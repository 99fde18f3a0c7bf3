import type { Token } from "markdown-it";
import type { Heading } from "../../markdown/headings.ts";
import { markdown } from "../../markdown/parser.ts";
import { OWN_FILES } from "../files.ts";
import { anchor, codeBlock, link, pageLink, TABLE_CLOSE, TABLE_OPEN, wrap } from "../html/pieces.ts";
import { encodePath } from "../plan/addresses.ts";
import { pageTable } from "../plan/page-tables.ts";
import { escapeHtml, field } from "../shared/escape.ts";
import { withoutDiagramComments } from "../user/diagram-comments.ts";
import type { Context } from "./context.ts";
import { renderInline } from "./inline.ts";
import { renderLonePicture } from "./pictures.ts";
import { languageOf } from "./tokens.ts";

/** The blocks that are not drawn as markdown-it would draw them. */
const BLOCKS: Record<string, (token: Token, context: Context) => string> = {
  inline: ({ children }, context) => renderInline(children ?? [], context),
  fence: renderCode,
  code_block: renderCode,
  table_open: () => TABLE_OPEN,
  table_close: () => TABLE_CLOSE,
  table_marker: renderPageTable,
};

export function renderBlocks(tokens: Token[], context: Context): string {
  let html = "";
  for (let index = 0; index < tokens.length; index++) {
    const [token, next] = [tokens[index], tokens[index + 1]];
    if (!token) break;
    const whole = next && renderWhole(token, next, context);
    html +=
      whole ?? BLOCKS[token.type]?.(token, context) ?? markdown.renderer.renderToken(tokens, index, markdown.options);
    if (whole !== undefined) index += 2;
  }
  return html;
}

/** The anchor that links to a heading use. One of only symbols has no slug. */
export function anchorOf({ id, slug, position, line }: Heading): string {
  return id || slug || (position ?? `line:${line}`);
}

/** A heading or a figure, which stands for three tokens: its opening, its text and its closing. */
function renderWhole(opening: Token, inline: Token, context: Context): string | undefined {
  if (opening.type === "paragraph_open") return renderLonePicture(inline, context);
  const heading = opening.type === "heading_open" ? context.headings.next().value : undefined;
  if (!heading) return undefined;
  const id = anchorOf(heading);
  const others = [heading.position, heading.slug].map((other) => (other && other !== id ? anchor(other) : ""));
  const text = inline.children?.filter(({ type, content }) => type !== "anchor" || content !== id) ?? [];
  const self = link(`#${encodePath(id)}`, "", 'class="anchor" aria-hidden="true" tabindex="-1"');
  return wrap(`${opening.tag} id="${escapeHtml(id)}"`, others.join("") + renderInline(text, context) + self);
}

function renderCode(token: Token, { site, highlight, needs }: Context): string {
  const language = languageOf(token);
  if (language !== "mermaid") return codeBlock(highlight(token.content, language));
  needs.add(OWN_FILES.mermaid).add(OWN_FILES.mermaidLicence);
  const text = site.edition.showsInternals ? token.content : withoutDiagramComments(token.content);
  return wrap('div class="diagram"', codeBlock(escapeHtml(text)));
}

function renderPageTable({ content }: Token, { site, page, root }: Context): string {
  const { headings, rows, totals } = pageTable(site, page, content);
  if (rows.length === 0) return "";
  const row = (tag: string, first: string, cells: string[]): string =>
    wrap("tr", [first, ...cells.map(field)].map((cell) => `<${tag}>${cell}</${tag}>`).join(""));
  const head = wrap("thead", row("th", "Page", headings));
  const body = wrap("tbody", rows.map(({ page, cells }) => row("td", pageLink(site, root, page), cells)).join(""));
  return TABLE_OPEN + head + body + wrap("tfoot", totals ? row("td", "Total", totals) : "") + TABLE_CLOSE;
}
