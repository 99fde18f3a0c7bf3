import { compareText, plural } from "@jig/core/internal";
import type { PageSource } from "../../model/page.ts";
import { categoryFolder, folderHref, pageFolder, rootFrom, sourceFolder } from "../plan/addresses.ts";
import { sectionAnchor, type Navigation } from "../plan/navigation.ts";
import type { Category, Site } from "../plan/site.ts";
import { escapeHtml, field } from "../shared/escape.ts";
import type { NavigationEntry } from "../shared/sidebar.ts";
import type { Sheet } from "./document.ts";
import { codeBlock, link, pageLink, plainArticle, wrap } from "./pieces.ts";

export function pageSheet(site: Site, page: PageSource, article: string): Sheet {
  const { id, title, subtitle, isApproved } = page;
  return {
    folder: pageFolder(id),
    title,
    description: subtitle,
    trail: pagesAbove(site, id),
    isUnlisted: !isApproved,
    article,
  };
}

export function sourceSheet(site: Site, page: PageSource): Sheet {
  const html = wrap('div class="source"', codeBlock(escapeHtml(page.source)));
  return {
    ...listing(sourceFolder(page.id), `Source of ${page.title}`, `<code>pages/${escapeHtml(page.id)}.md</code>`, html),
    listedAs: pageFolder(page.id),
    trail: [...pagesAbove(site, page.id), page],
    isUnlisted: true,
  };
}

export function categorySheet(site: Site, slug: string, { name, pages }: Category): Sheet {
  const folder = categoryFolder(slug);
  const entries = pages
    .toSorted((a, b) => compareText(a.title.toLowerCase(), b.title.toLowerCase()))
    .map((page) => `${wrap("dt", pageLink(site, rootFrom(folder), page))}<dd>${field(page.subtitle)}</dd>`);
  return listing(
    folder,
    name,
    `A category of ${plural(pages.length, "page")}`,
    wrap('dl class="entries"', entries.join("")),
  );
}

/** The whole tree, at the site's root. It is also the front page of a site that has no other. */
export function allPagesSheet(site: Site, { sections }: Navigation, title: string): Sheet {
  const pages = new Map([...site.pages.values()].map((page) => [folderHref(site.edition, pageFolder(page.id)), page]));
  const item = ({ title, href, children = [] }: NavigationEntry): string => {
    const page = pages.get(href);
    const draft = page?.isApproved === false ? ' <span class="badge">draft</span>' : "";
    return wrap(
      "li",
      `${link(href || "./", field(title))}${draft} ${wrap("small", field(page?.subtitle ?? ""))}${list(children)}`,
    );
  };
  const list = (entries: NavigationEntry[]): string => wrap('ul class="tree"', entries.map(item).join(""));
  const parts = sections.map(
    ({ title, entries }, index) => `<h2 id="${sectionAnchor(index)}">${field(title || "Pages")}</h2>${list(entries)}`,
  );
  const categories = [...site.categories]
    .sort(([a], [b]) => compareText(a, b))
    .map(([slug, { name }]) => ({ title: name, href: folderHref(site.edition, categoryFolder(slug)) }));
  if (categories.length > 0) parts.push(`<h2>Categories</h2>${list(categories)}`);
  return listing("", title, plural(site.pages.size, "page"), parts.join(""));
}

function listing(folder: string, title: string, subtitle: string, html: string): Sheet {
  return { folder, title, article: wrap('div class="lead"', plainArticle(title, subtitle, html)) };
}

function pagesAbove(site: Site, id: string): PageSource[] {
  const parent = site.wiki.tree.parents.get(id);
  if (parent === undefined) return [];
  const page = site.pages.get(parent);
  return [...pagesAbove(site, parent), ...(page ? [page] : [])];
}
