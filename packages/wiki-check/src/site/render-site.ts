import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assetPath } from "@jig/core/internal";
import { countWords } from "../markdown/words.ts";
import { countPage } from "../model/counts.ts";
import { refreshedDates } from "../model/dates.ts";
import { parseWiki } from "../model/load.ts";
import type { Outline, Wiki } from "../model/wiki.ts";
import { renderArticle } from "./article/article.ts";
import { renderParts, type Parts } from "./article/parts.ts";
import { separateFootnotes } from "./article/tokens.ts";
import { citedCode, NO_CODE } from "./cited-code.ts";
import type { Edition } from "./edition.ts";
import { OWN_FILES, type SiteFiles } from "./files.ts";
import { renderDocument, type Sheet } from "./html/document.ts";
import { loadHighlighter, type Highlight } from "./html/highlight.ts";
import { allPagesSheet, categorySheet, pageSheet, sourceSheet } from "./html/sheets.ts";
import { copyPath } from "./plan/addresses.ts";
import { Navigation } from "./plan/navigation.ts";
import { goalsOn, selectSite, webAddress, type Site } from "./plan/site.ts";
import type { SearchPage } from "./shared/search.ts";
import { llmsText, sitemap } from "./text/listings.ts";
import { markdownCopy } from "./text/markdown-copy.ts";
import { searchText } from "./text/search-text.ts";
import { trialBuild } from "./trial-build.ts";
import { internalLinksIn, type InternalLink } from "./user/internal-links.ts";
import { requireNoLeak } from "./user/leaks.ts";

export interface RenderedSite {
  wiki: Wiki;
  /** The ids of the pages that it shows. */
  shown: Set<string>;
  files: SiteFiles;
  /** The project's files whose code it shows, from the root. */
  cited: string[];
  /** Empty but for the user edition. */
  internalLinks: InternalLink[];
}

/** All that is made of the pages' tokens, which are not kept. */
interface Bodies {
  wiki: Wiki;
  parts: Map<string, Parts>;
  copies: Map<string, string>;
  searched: SearchPage[];
  internalLinks: InternalLink[];
  /** Files to carry as they are, by their paths in the site. */
  needs: Set<string>;
}

/** A whole site, in memory. Its pages have the dates that a build records. */
export async function renderSite(outline: Outline, edition: Edition): Promise<RenderedSite> {
  const site = selectSite({ ...outline, dates: refreshedDates(outline) }, edition);
  const highlight = await loadHighlighter();
  const bodies = renderBodies(site, outline, highlight);
  const { wiki } = bodies;
  trialBuild(wiki);
  const { sheets, cited } = await renderPages(site, bodies, highlight);
  const navigation = new Navigation(site);
  for (const [slug, category] of site.categories) sheets.push(categorySheet(site, slug, category));
  if (!site.pages.has("index")) sheets.push(allPagesSheet(site, navigation, wiki.settings.site.name));

  const files = new Map<string, string | Buffer>();
  for (const path of bodies.needs) files.set(path, readCarried(wiki, path));
  for (const sheet of sheets) files.set(`${sheet.folder}index.html`, renderDocument(site, navigation, sheet));
  for (const [id, copy] of bodies.copies) files.set(copyPath(id), copy);
  const allPages = { ...allPagesSheet(site, navigation, "All pages"), listedAs: null };
  files.set(OWN_FILES.allPages, renderDocument(site, navigation, allPages));
  files.set(OWN_FILES.navigation, dataScript("wikiNavigation", navigation.sections));
  files.set(OWN_FILES.search, dataScript("wikiSearch", bodies.searched));
  if (edition.showsInternals) files.set(OWN_FILES.llms, llmsText(site));
  const url = webAddress(wiki.settings.site.url);
  if (edition.isHosted && url !== undefined) files.set(OWN_FILES.sitemap, sitemap(site, url));
  return { wiki, shown: new Set(site.pages.keys()), files, cited, internalLinks: bodies.internalLinks };
}

function renderBodies(site: Site, outline: Outline, highlight: Highlight): Bodies {
  // The style sheet is written first, so that even a first build that is killed leaves a folder known to be a site.
  const needs = new Set<string>([OWN_FILES.styleSheet, OWN_FILES.script, OWN_FILES.icon]);
  const bodies: Omit<Bodies, "wiki"> = { parts: new Map(), copies: new Map(), searched: [], internalLinks: [], needs };
  const wiki = parseWiki(outline, (parsed, tokens) => {
    const page = site.pages.get(parsed.id);
    if (!page) return;
    const source = { page, headings: parsed.headings, ...separateFootnotes(tokens) };
    const parts = renderParts(site, source, highlight, needs);
    bodies.parts.set(page.id, parts);
    if (page.isApproved) bodies.searched.push(searchText(site, source, parts));
    if (site.edition.showsInternals) {
      bodies.copies.set(page.id, markdownCopy(site, parsed, tokens));
    } else {
      requireNoLeak(page, tokens);
      bodies.internalLinks.push(...internalLinksIn(source, (id) => outline.pages.has(id) && !site.pages.has(id)));
    }
  });
  return { ...bodies, wiki };
}

async function renderPages(
  site: Site,
  bodies: Bodies,
  highlight: Highlight,
): Promise<{ sheets: Sheet[]; cited: string[] }> {
  const { wiki } = bodies;
  const { showsInternals } = site.edition;
  const codeOf = showsInternals ? await citedCode(wiki) : () => NO_CODE;
  const cited = new Set<string>();
  const sheets = [...site.pages.values()].flatMap((page, index, order) => {
    const [parsed, parts] = [wiki.pages.get(page.id), bodies.parts.get(page.id)];
    if (!parsed || !parts) return [];
    const references = parts.references.map(({ key, html }) => ({ html, ...codeOf(parsed, key) }));
    for (const { path } of references.flatMap(({ excerpts }) => excerpts)) cited.add(path);
    const words = goalsOn(site, page).reduce((total, { intent }) => total + countWords(intent), parsed.words);
    const facts = { counts: { ...countPage(wiki, parsed), words }, previous: order[index - 1], next: order[index + 1] };
    const sheet = pageSheet(site, page, renderArticle(site, page, parts, { ...facts, references, highlight }));
    return showsInternals ? [sheet, sourceSheet(site, page)] : [sheet];
  });
  return { sheets, cited: [...cited] };
}

function readCarried({ folder }: Wiki, path: string): Buffer {
  const asset = /^assets\/(.*)/.exec(path)?.[1];
  return readFileSync(asset === undefined ? join(folder, path) : assetPath("wiki-check", asset));
}

/** Data as a script, which is the only way that a page opened from a file can load it. */
function dataScript(name: "wikiNavigation" | "wikiSearch", value: unknown): string {
  return `window.${name} = ${JSON.stringify(value).replaceAll("<", "\\u003c")};\n`;
}
