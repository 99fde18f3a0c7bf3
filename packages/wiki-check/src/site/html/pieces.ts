import type { PageSource } from "../../model/page.ts";
import { folderHref, pageFolder } from "../plan/addresses.ts";
import type { Site } from "../plan/site.ts";
import { escapeHtml, field } from "../shared/escape.ts";

/** An element, or nothing where it would be empty. `opening` is its name with any attributes. */
export function wrap(opening: string, html: string): string {
  return html === "" ? "" : `<${opening}>${html}</${opening.split(" ", 1)[0]}>\n`;
}

export function link(href: string, html: string, attributes = ""): string {
  return `<a href="${escapeHtml(href)}"${attributes && ` ${attributes}`}>${html}</a>`;
}

export function anchor(id: string): string {
  return `<span id="${escapeHtml(id)}"></span>`;
}

/** Marks a link that leaves the site. */
export const OUTWARD = 'class="outward" rel="noreferrer"';

/** A page's linked title. `root` leads from the linking page to the site's root. */
export function pageLink({ edition }: Site, root: string, { id, title }: PageSource): string {
  return link(folderHref(edition, pageFolder(id), root), field(title));
}

/** Focusable, so that the keyboard can scroll it. */
export function codeBlock(html: string): string {
  return `<div class="code"><pre tabindex="0"><code>${html}</code></pre></div>\n`;
}

export const TABLE_OPEN = '<div class="table" tabindex="0"><table>\n';
export const TABLE_CLOSE = "</table></div>\n";

/** The frame of a page that has nothing beside its text. */
export function plainArticle(title: string, subtitle: string, html: string): string {
  return `<header><h1>${field(title)}</h1>${wrap('p class="subtitle"', subtitle)}</header>\n${html}`;
}
