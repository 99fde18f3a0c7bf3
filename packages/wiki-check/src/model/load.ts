import { join } from "node:path";
import {
  CannotGrade,
  exclusionTest,
  isDirectory,
  loadSettings,
  readText,
  relativePath,
  toPosix,
} from "@jig/core/internal";
import type { Token } from "markdown-it";
import { readContent } from "../markdown/content.ts";
import { findTooDeep, MOST_NESTING, parseMarkdown } from "../markdown/parser.ts";
import { readDates } from "./dates.ts";
import { byComponent } from "./order.ts";
import { readPage, type Page, type PageSource } from "./page.ts";
import { readPictures, requirePictureFile } from "./pictures.ts";
import { requireWiki, wikiFile, type Place } from "./place.ts";
import { readSettings, type WikiSettings } from "./settings.ts";
import { requireKnownSections, requireReachable, requireSoundPage } from "./soundness.ts";
import { Stoppage } from "./stoppage.ts";
import { buildTree } from "./tree.ts";
import { walk } from "./walk.ts";
import type { Outline, Wiki } from "./wiki.ts";

/** Gets each page's tokens, which nothing else keeps: those of a large wiki would fill the memory. */
export type PageVisitor = (page: Page, tokens: Token[], wiki: Outline) => void;

/** Reads and parses a whole wiki, each page once. It throws the first stoppage that it meets. */
export async function loadWiki(place: Place, visit?: PageVisitor): Promise<Wiki> {
  return parseWiki(await loadOutline(place), visit);
}

/** The first half of `loadWiki`: everything but the pages' bodies. */
export async function loadOutline(place: Place, exclusion?: Wiki["isExcluded"]): Promise<Outline> {
  requireWiki(place);
  const isExcluded = exclusion ?? (await loadExclusion(place));
  const settings = readSettings(place);
  const { pages, ...others } = readPages(place, settings, isExcluded);
  const [pictures, dates] = [readPictures(place), readDates(place)];
  if (!pages.has("goals")) {
    const sentence = "the goals page is missing; add it, with a title, an intent and `goals = false`";
    throw new Stoppage(sentence, wikiFile(place, "pages/goals.md"));
  }
  const tree = buildTree(pages, settings.sections);
  const { root, folder } = place;
  const wiki = { root, folder, settings, pages, tree, pictures, dates, isExcluded, ...others };
  const reached = new Set(tree.order);
  for (const page of pages.values()) {
    if (!reached.has(page.id) && isExcluded(page.file)) pages.delete(page.id);
    else requireReachable(wiki, page, reached);
  }
  return wiki;
}

/** The second half of `loadWiki`. A stoppage can still come after some pages have been visited. */
export function parseWiki(outline: Outline, visit?: PageVisitor): Wiki {
  const pages = new Map<string, Page>();
  for (const source of outline.pages.values()) {
    const tokens = parseMarkdown(source.body);
    if (!outline.isExcluded(source.file)) requireWhollyParsed(source, tokens);
    const page = { ...source, ...readContent(tokens, source) };
    requireSoundPage(outline, page);
    // Before the first visit, so that no visitor meets a section that lists what does not exist.
    if (pages.size === 0) requireKnownSections(outline);
    visit?.(page, tokens, outline);
    pages.set(page.id, page);
  }
  for (const picture of outline.pictures.values()) requirePictureFile(outline, picture);
  return { ...outline, pages };
}

function requireWhollyParsed({ file, bodyLine }: PageSource, tokens: Token[]): void {
  const tooDeep = findTooDeep(tokens);
  if (!tooDeep) return;
  const line = bodyLine + (tooDeep.map?.[0] ?? 0);
  const cause = `cannot read ${file}: line ${line} is nested ${MOST_NESTING} quotes or ${MOST_NESTING / 2} lists deep`;
  throw new CannotGrade("UNREADABLE", cause, "Flatten it.", file);
}

export async function loadExclusion({ root }: Place): Promise<Wiki["isExcluded"]> {
  return exclusionTest(await loadSettings(root), root);
}

function readPages(
  place: Place,
  settings: WikiSettings,
  isExcluded: Wiki["isExcluded"],
): Pick<Outline, "pages" | "otherCheckouts" | "otherFiles"> {
  const [folder, shownFolder] = [join(place.folder, "pages"), wikiFile(place, "pages")];
  if (!isDirectory(folder)) throw new Stoppage("the pages folder is missing; run `wiki init` to start it", shownFolder);
  const pages = new Map<string, PageSource>();
  const { files, otherCheckouts, linkedFolders } = walk(folder);
  for (const name of pageNames(folder, files)) {
    const [id, file] = [name.slice(0, -".md".length), `${shownFolder}/${name}`];
    try {
      pages.set(id, readPage(id, file, readText(join(folder, name), file), settings.budget.intent));
    } catch (error) {
      if (!isExcluded(file)) throw error;
    }
  }
  if (pages.size === 0) throw new Stoppage("there are no pages; run `wiki init` to write the first ones", shownFolder);
  return {
    pages: new Map([...pages].sort(([a], [b]) => byComponent(a, b))),
    otherCheckouts: otherCheckouts.map((path) => relativePath(place.root, path)),
    otherFiles: [
      ...files.filter((path) => !path.endsWith(".md")).map((path) => relativePath(place.root, path)),
      ...linkedFolders.map((path) => `${relativePath(place.root, path)}/`),
    ].sort(byComponent),
  };
}

/** The Markdown files below `pages/`, in path order, without the `._name` files that macOS leaves beside copies. */
export function pageNames(folder: string, files: string[] = walk(folder).files): string[] {
  return files
    .map((path) => toPosix(path.slice(folder.length + 1)))
    .filter((name) => /[^/]\.md$/.test(name) && !/(^|\/)\._/.test(name))
    .sort(byComponent);
}
