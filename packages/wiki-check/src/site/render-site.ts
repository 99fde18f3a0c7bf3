import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assetPath } from "@jig/core";
import { countWords } from "../markdown/words.ts";
import { countPage } from "../model/counts.ts";
import { refreshedDates, type PageRecord } from "../model/dates.ts";
import { parseWiki } from "../model/load.ts";
import type { Outline, Wiki } from "../model/wiki.ts";
import { renderArticle } from "./article/article.ts";
import { renderParts, type Parts } from "./article/parts.ts";
import { separateFootnotes } from "./article/tokens.ts";
import type { Edition } from "./edition.ts";
import { OWN_FILES, type SiteFiles } from "./files.ts";
import { renderDocument, type Sheet } from "./html/document.ts";
import { loadHighlighter } from "./html/highlight.ts";
import { allPagesSheet, categorySheet, pageSheet, sourceSheet } from "./html/sheets.ts";
import { copyPath } from "./plan/addresses.ts";
import { Navigation } from "./plan/navigation.ts";
import { goalsOn, selectSite, webAddress } from "./plan/site.ts";
import type { SearchPage } from "./shared/search.ts";
import { llmsText, sitemap } from "./text/listings.ts";
import { markdownCopy } from "./text/markdown-copy.ts";
import { searchText } from "./text/search-text.ts";
import { trialBuild } from "./trial-build.ts";

export interface RenderedSite {
  wiki: Wiki;
  /** The ids of the pages that it shows. */
  shown: string[];
  files: SiteFiles;
  /** The dates that it shows, for UPDATED.toml. */
  dates: Map<string, PageRecord>;
  /** The project's files whose code it shows, from the root. */
  cited: string[];
}

/** A whole site, in memory. */
export async function renderSite(outline: Outline, edition: Edition): Promise<RenderedSite> {
  const site = selectSite(outline, edition);
  const highlight = await loadHighlighter();
  // The style sheet comes first, so that even a first build that is killed leaves a folder known to be a site.
  const files = new Map<string, string | Buffer>([[OWN_FILES.styleSheet, ""]]);
  const needs = new Set<string>([OWN_FILES.styleSheet, OWN_FILES.script, OWN_FILES.icon]);
  const rendered = new Map<string, Parts>();
  const searched: SearchPage[] = [];

  const wiki = parseWiki(outline, (parsed, tokens) => {
    const page = site.pages.get(parsed.id);
    if (!page) return;
    const source = { page, headings: parsed.headings, ...separateFootnotes(tokens) };
    const parts = renderParts(site, source, highlight, needs);
    rendered.set(page.id, parts);
    if (page.isApproved) searched.push(searchText(site, source, parts));
    if (edition.showsInternals) files.set(copyPath(page.id), markdownCopy(site, parsed, tokens));
  });
  trialBuild(wiki);

  const cited = new Set<string>();
  const dates = refreshedDates(wiki);
  const navigation = new Navigation(site);
  const add = (sheet: Sheet, path = `${sheet.folder}index.html`): void => {
    files.set(path, renderDocument(site, navigation, sheet));
  };
  [...site.pages.values()].forEach((page, index, order) => {
    const [parsed, parts] = [wiki.pages.get(page.id), rendered.get(page.id)];
    if (!parsed || !parts) return;
    const words = goalsOn(site, page).reduce((total, { intent }) => total + countWords(intent), parsed.words);
    const facts = { counts: { ...countPage(wiki, parsed), words }, record: dates.get(page.id) };
    const neighbours = { previous: order[index - 1], next: order[index + 1] };
    add(
      pageSheet(
        site,
        page,
        renderArticle(site, page, parts, { ...facts, ...neighbours, excerptsOf: () => [], highlight }),
      ),
    );
    if (edition.showsInternals) add(sourceSheet(site, page));
  });
  for (const [slug, category] of site.categories) add(categorySheet(site, slug, category));
  add({ ...allPagesSheet(site, navigation, "All pages"), listedAs: null }, OWN_FILES.allPages);
  if (!site.pages.has("index")) add(allPagesSheet(site, navigation, wiki.settings.site.name));

  files.set(OWN_FILES.navigation, dataScript("wikiNavigation", navigation.sections));
  files.set(OWN_FILES.search, dataScript("wikiSearch", searched));
  if (edition.showsInternals) files.set(OWN_FILES.llms, llmsText(site));
  const url = webAddress(wiki.settings.site.url);
  if (edition.isHosted && url !== undefined) files.set(OWN_FILES.sitemap, sitemap(site, url, dates));
  for (const path of needs) {
    const asset = /^assets\/(.*)/.exec(path)?.[1];
    files.set(path, readFileSync(asset === undefined ? join(wiki.folder, path) : assetPath("wiki-check", asset)));
  }
  return { wiki, shown: [...site.pages.keys()], files, dates, cited: [...cited] };
}

/** Data as a script, which is the only way that a page opened from a file can load it. */
function dataScript(name: "wikiNavigation" | "wikiSearch", value: unknown): string {
  return `window.${name} = ${JSON.stringify(value).replaceAll("<", "\\u003c")};\n`;
}
