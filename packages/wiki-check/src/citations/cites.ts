import type { Wiki } from "../model/wiki.ts";
import { claimsCiting } from "./claims.ts";
import { describeRange } from "./reading/reading.ts";
import type { Note } from "./survey/citation.ts";
import { notesOf } from "./survey/survey.ts";

/** A sentence, table row or infobox row that depends on a file. */
export interface Dependent {
  /** The id of its page. */
  page: string;
  file: string;
  line: number;
  text: string;
  /** What it cites of the file. With no symbols and no lines, that is all of it. */
  cites: { path: string; symbols: string[]; lines: string[] }[];
}

/** The claims that cite any of these paths, a file below one, or a folder above one. No code is read. */
export function dependentsOf(wiki: Wiki, paths: readonly string[]): Dependent[] {
  const isAsked = (cited: string): boolean => paths.some((path) => contains(path, cited) || contains(cited, path));
  const pages = [...wiki.pages.values()].filter(({ file }) => !wiki.isExcluded(file));
  const notes = pages.flatMap((page) => notesOf(page));
  return claimsCiting(notes).flatMap(({ page, line, text, notes: cited }) => {
    const cites = cited.flatMap(citesOf).filter(({ path }) => isAsked(path));
    return cites.length > 0 ? [{ page: page.id, file: page.file, line, text, cites }] : [];
  });
}

function citesOf({ citations, mentions }: Note): Dependent["cites"] {
  const cites = citations.map(({ cited, group }) => ({
    path: cited.path,
    symbols: [...new Set(group.symbols.filter(({ certainty }) => certainty !== "possible").map(({ label }) => label))],
    lines: cited.ranges.map(describeRange),
  }));
  const inPassing = [...new Set(mentions)].filter((path) => !cites.some((cited) => cited.path === path));
  return [...cites, ...inPassing.map((path) => ({ path, symbols: [], lines: [] }))];
}

/** The empty path is the root. */
function contains(outer: string, inner: string): boolean {
  return outer === "" || `${inner}/`.startsWith(outer.replace(/\/?$/, "/"));
}
