import type { Token } from "markdown-it";
import { anchor, link, OUTWARD } from "../html/pieces.ts";
import { encodePath, folderHref, pageFolder } from "../plan/addresses.ts";
import { resolveTarget } from "../plan/targets.ts";
import { escapeHtml } from "../shared/escape.ts";
import type { Context } from "./context.ts";
import { renderPicture } from "./pictures.ts";

/** Code this short is kept on one line, or `--help` would break after its hyphens. */
const SHORT_CODE = 20;

export function renderInline(tokens: Token[], context: Context): string {
  let html = "";
  /** The link being read. Marks in its text go after it, since links do not nest. */
  let open: { token: Token; before: string; marks: string } | undefined;
  for (const [index, token] of tokens.entries()) {
    if (isMark(token)) {
      const mark = token.type === "missing_mark" ? context.marks.missing() : context.marks.cite(token.content);
      if (open) open.marks += mark;
      else html += mark;
    } else if (token.type === "link_open" && !open) {
      open = { token, before: html, marks: "" };
      html = "";
    } else if (token.type === "link_close" && open) {
      html = open.before + renderLink(open.token, html, context) + open.marks;
      open = undefined;
    } else {
      const piece = token.type === "image" ? renderPicture(token, context, open !== undefined) : renderText(token);
      html += isMark(tokens[index + 1]) ? piece.trimEnd() : piece;
    }
  }
  return html;
}

function isMark(token: Token | undefined): boolean {
  return token?.type === "footnote_mark" || token?.type === "missing_mark";
}

function renderText({ type, tag, nesting, content }: Token): string {
  if (type === "code_inline")
    return `<code${content.length <= SHORT_CODE ? ' class="short"' : ""}>${escapeHtml(content)}</code>`;
  if (type === "anchor") return content === "" ? "" : anchor(content);
  if (type === "softbreak") return "\n";
  if (type === "hardbreak") return "<br>\n";
  if (tag === "em" || tag === "strong" || tag === "s") return nesting > 0 ? `<${tag}>` : `</${tag}>`;
  return type === "comment" ? "" : escapeHtml(content);
}

function renderLink(token: Token, html: string, { site, page, root, needs }: Context): string {
  const target = resolveTarget(site, page.id, String(token.attrGet("href")));
  const title = token.attrGet("title");
  const titled = title ? `title="${escapeHtml(String(title))}"` : "";
  switch (target.kind) {
    case "page":
      if (target.id === page.id && target.fragment !== "") return link(target.fragment, html, titled);
      return link(folderHref(site.edition, pageFolder(target.id), root) + target.fragment, html, titled);
    case "attachment":
      needs.add(target.path);
      return link(root + encodePath(target.path) + target.fragment, html, titled);
    case "local":
      return link(root + target.href, html, titled);
    case "outside":
      return link(target.href, html, `${OUTWARD} ${titled}`.trimEnd());
    case "dead":
      return `<span class="dead" title="No such page">${html}</span>`;
    case "withheld":
      return html;
  }
}
