import type { Audience } from "../../model/infobox.ts";
import type { PageSource } from "../../model/page.ts";
import { categorySlug } from "../../model/soundness.ts";
import type { Outline } from "../../model/wiki.ts";
import type { Edition } from "../edition.ts";

/**
 * What one edition may show of a wiki. All that lists or links pages reads them from here, which is how the user
 * edition keeps internal ones out.
 */
export interface Site {
  wiki: Omit<Outline, "pages">;
  edition: Edition;
  /** In reading order, each with only the infobox groups and rows that may be shown. */
  pages: Map<string, PageSource>;
  /** By slug. Drafts belong to none. */
  categories: Map<string, Category>;
}

export interface Category {
  name: string;
  pages: PageSource[];
}

export function selectSite(wiki: Outline, edition: Edition): Site {
  const isShown = ({ audience }: { audience: Audience }): boolean => edition.showsInternals || audience === "user";
  const pages = new Map<string, PageSource>();
  const categories = new Map<string, Category>();
  for (const id of wiki.tree.order) {
    const source = wiki.pages.get(id);
    if (!source || !isShown(source)) continue;
    const infobox = source.infobox.filter(isShown).map((group) => ({ ...group, rows: group.rows.filter(isShown) }));
    const page = { ...source, infobox };
    pages.set(id, page);
    for (const name of categoriesOf(page)) {
      const category = categories.get(categorySlug(name)) ?? { name, pages: [] };
      category.pages.push(page);
      categories.set(categorySlug(name), category);
    }
  }
  return { wiki, edition, pages, categories };
}

export function categoriesOf({ isApproved, categories }: PageSource): string[] {
  return isApproved ? [...new Set(categories.map((name) => name.trim()))].filter((name) => name !== "") : [];
}

/** Those of these pages that the site shows. */
export function shownPages({ pages }: Site, ids: readonly string[] = []): PageSource[] {
  return ids.flatMap((id) => pages.get(id) ?? []);
}

/** The pages whose intents follow this page's own text. */
export function goalsOn(site: Site, { id }: PageSource): PageSource[] {
  return id === "goals" ? shownPages(site, site.wiki.tree.collected) : [];
}

/** A setting that should be a web address, without its last `/`. Anything else is not linked. */
export function webAddress(setting: string): string | undefined {
  return /^https?:\/\/[^\s<>()]+$/i.test(setting) ? setting.replace(/\/+$/, "") : undefined;
}
