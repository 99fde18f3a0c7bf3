import { CannotGrade, compareText, globMatcher, listFiles } from "@jig/core/internal";
import { wikiFile } from "../model/place.ts";
import { SETTINGS_NAME } from "../model/settings.ts";
import type { Wiki } from "../model/wiki.ts";
import { surveyPages } from "./survey/survey.ts";

export interface Coverage {
  /** How many files `[coverage]` takes in. */
  files: number;
  /** Those of them that no footnote names. */
  uncited: string[];
  /** Cited paths that do not exist, each with the ids of the pages that cite it. */
  gone: { path: string; pages: string[] }[];
}

/** Holds the files that `[coverage]` in wiki.toml names against those that the pages cite. */
export async function measureCoverage(wiki: Wiki): Promise<Coverage> {
  const files = await sourceFiles(wiki);
  const pages = [...wiki.pages.values()].filter(({ file }) => !wiki.isExcluded(file));
  const { notes } = await surveyPages(wiki.root, pages, new Map(), "locate");
  const citations = notes.flatMap((note) => note.citations);
  const named = new Set([...citations.map(({ cited }) => cited.path), ...notes.flatMap(({ mentions }) => mentions)]);
  const gone = new Map<string, Set<string>>();
  for (const { cited, page, status } of citations) {
    if (status === "missing") gone.set(cited.path, (gone.get(cited.path) ?? new Set()).add(page.id));
  }
  return {
    files: files.length,
    uncited: files.filter((file) => !named.has(file)),
    gone: [...gone].map(([path, ids]) => ({ path, pages: [...ids] })).sort((a, b) => compareText(a.path, b.path)),
  };
}

async function sourceFiles(wiki: Wiki): Promise<string[]> {
  const { toml } = wiki.settings;
  if (!toml.has("coverage")) {
    const file = wikiFile(wiki, SETTINGS_NAME);
    const advice = 'Name the source files there: [coverage] include = ["src/**"].';
    throw new CannotGrade("NO_COVERAGE", `${file} has no [coverage] table`, advice, file);
  }
  const table = toml.table("coverage");
  if (!table.has("include")) throw table.stoppage("include", 'is missing; list globs there, such as "src/**"');
  const [isIncluded, isLeftOut] = await Promise.all([matcher(table.texts("include")), matcher(table.texts("exclude"))]);
  const all = await listFiles(wiki.root);
  const files = all.filter((file) => isIncluded(file) && !isLeftOut(file) && !wiki.isExcluded(file));
  if (files.length === 0) throw table.stoppage("include", "matches no file; write its globs from the project's root");
  return files;
}

/** These globs start at the root, so `*.py` takes in no folder. One that matches a folder matches what is in it. */
function matcher(globs: string[]): Promise<(path: string) => boolean> {
  return globMatcher(globs.map((glob) => glob.replace(/^(?:\.?\/)?/, "/")));
}
