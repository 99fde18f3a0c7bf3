import { plural } from "@jig/core/internal";
import type { PageCounts } from "../../model/counts.ts";
import type { PageSource } from "../../model/page.ts";
import { categorySlug } from "../../model/soundness.ts";
import { link, wrap } from "../html/pieces.ts";
import { categoryFolder, folderHref, pageFolder, rootFrom, sourceFolder } from "../plan/addresses.ts";
import { categoriesOf, type Site } from "../plan/site.ts";
import { escapeHtml, field } from "../shared/escape.ts";

const WORDS_A_MINUTE = 250;

/** What is said under an article. */
export interface Facts {
  counts: PageCounts;
  previous: PageSource | undefined;
  next: PageSource | undefined;
}

export function renderFooter(site: Site, page: PageSource, facts: Facts): string {
  const root = rootFrom(pageFolder(page.id));
  const hrefOf = (folder: string): string => folderHref(site.edition, folder, root);
  const categories = categoriesOf(page).map((name) =>
    link(hrefOf(categoryFolder(categorySlug(name))), escapeHtml(name)),
  );
  const neighbour = (other: PageSource | undefined, relation: string, label: string): string =>
    other
      ? link(hrefOf(pageFolder(other.id)), `<small>${label}</small>${field(other.title)}`, `rel="${relation}"`)
      : "";
  const neighbours = neighbour(facts.previous, "prev", "Previous") + neighbour(facts.next, "next", "Next");
  const { showsInternals } = site.edition;
  const said = describe(site, page, facts.counts).map((fact) => wrap("span", escapeHtml(fact)));
  const views = showsInternals
    ? `${link(hrefOf(sourceFolder(page.id)), "Source")}\n${link("index.md", "Markdown")}`
    : "";
  return wrap(
    "footer",
    wrap(
      'p class="categories"',
      categories.length > 0 ? `<span class="caption">Categories</span>${categories.join("")}` : "",
    ) +
      wrap('nav class="neighbours" aria-label="Previous and next page"', neighbours) +
      wrap('p class="facts"', said.join("") + wrap('span class="views"', views)),
  );
}

function describe({ wiki, edition }: Site, { id, needsCitations }: PageSource, counts: PageCounts): string[] {
  const { words, cited, missing } = counts;
  const record = wiki.dates.get(id);
  const updated = record?.updated ? [`Updated ${record.updated}`] : [];
  const length = `${plural(words, "word")}, ${plural(Math.max(1, Math.ceil(words / WORDS_A_MINUTE)), "minute")}`;
  if (!edition.showsInternals || (!needsCitations && cited + missing === 0)) return [...updated, length];
  const sources = `${plural(cited, "source")} cited${missing > 0 ? `, ${plural(missing, "claim")} with no source` : ""}`;
  return [...updated, record?.audited ? `Audited ${record.audited}` : "Never audited", length, sources];
}
