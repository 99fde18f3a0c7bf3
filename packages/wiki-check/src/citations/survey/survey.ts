import { realpathSync } from "node:fs";
import { ignoredAmong, toUngraded, type Ungraded } from "@jig/core/internal";
import type { CitingPage } from "../citing.ts";
import { readSources } from "../footnotes/sources.ts";
import { contentOf, type Content } from "../reading/content.ts";
import type { Reader } from "../reading/reading.ts";
import type { Fingerprints } from "../record.ts";
import type { Citation, Note } from "./citation.ts";
import { locatePath, readCited, type Location } from "./locate.ts";
import { readTargets, recordedTargets } from "./targets.ts";

/** What is needed: only which paths exist, verdicts too, every fingerprint too, or the code too. */
export type Purpose = "locate" | "check" | "audit" | "show";

export interface Survey {
  notes: Note[];
  /** Cited files that could not be read. */
  ungraded: Ungraded[];
}

/** All the citations of one path, so that its file is parsed once. */
interface CitedFile {
  path: string;
  location: Location;
  citations: Citation[];
}

/** Resolves every footnote of the pages against the project. */
export async function surveyPages(
  projectRoot: string,
  pages: readonly CitingPage[],
  fingerprints: Fingerprints,
  purpose: Purpose,
): Promise<Survey> {
  const root = realpathSync.native(projectRoot);
  const notes = pages.flatMap((page) => notesOf(page, fingerprints));
  const files = filesOf(root, notes).filter((file) => purpose !== "check" || !settleFromRecord(root, file));
  const ignored = await ignoredAmong(root, files.flatMap(namesOf));
  const ungraded: Ungraded[] = [];
  for (const file of files) {
    const { location, citations } = file;
    const isIgnored = namesOf(file).some((name) => ignored.has(name));
    for (const citation of citations) citation.status = statusOf(citation, location, isIgnored);
    if (location.kind !== "file" || isIgnored || purpose === "locate") continue;
    try {
      await readFile(file, contentOf(readCited(root, location.real)), purpose);
    } catch (error) {
      ungraded.push(toUngraded(error));
      for (const citation of citations) citation.status = "unreadable";
    }
  }
  return { notes, ungraded };
}

/** The footnotes of a page, read but not yet resolved. */
export function notesOf(page: CitingPage, fingerprints?: Fingerprints): Note[] {
  const files = fingerprints?.get(page.id)?.files;
  return page.footnotes.map((footnote) => {
    const { groups, mentions, hasOutsideSource } = readSources(footnote, page.file);
    const citations = groups.flatMap((group) =>
      group.paths.map((cited): Citation => {
        return { page, cited, group, recorded: files?.get(cited.path), status: "prose", content: "", targets: [] };
      }),
    );
    return { groups, mentions, hasOutsideSource, page, footnote, citations };
  });
}

function filesOf(root: string, notes: Note[]): CitedFile[] {
  const files = new Map<string, CitedFile>();
  for (const citation of notes.flatMap(({ citations }) => citations)) {
    const { path } = citation.cited;
    const file = files.get(path) ?? { path, location: locatePath(root, path), citations: [] };
    file.citations.push(citation);
    files.set(path, file);
  }
  return [...files.values()];
}

/** A file that is as every citing page's audit left it needs neither git nor a parser. */
function settleFromRecord(root: string, { location, citations }: CitedFile): boolean {
  if (location.kind !== "file" || !citations.every(({ recorded }) => recorded)) return false;
  let content: string;
  try {
    content = contentOf(readCited(root, location.real)).hash;
  } catch {
    // The full reading meets the same fault, and reports it.
    return false;
  }
  return citations.every((citation) => {
    Object.assign(citation, { status: "file", content });
    const targets = recordedTargets(citation);
    citation.targets = targets ?? [];
    return targets !== undefined;
  });
}

/** The names to ask git about. Through a link, a file has two. */
function namesOf({ path, location }: CitedFile): string[] {
  if (location.kind === "outside") return location.isLinked ? [path] : [];
  if (location.kind === "missing") return [path];
  return path === location.real ? [path] : [path, location.real];
}

function statusOf({ cited, recorded }: Citation, { kind }: Location, isIgnored: boolean): Citation["status"] {
  if ((kind === "missing" || kind === "outside") && !cited.isCertain && !recorded) return "prose";
  return isIgnored ? "ignored" : kind;
}

async function readFile({ path, citations }: CitedFile, content: Content, purpose: Purpose): Promise<void> {
  const { textReader, withReader } = await import("../reading/reader.ts");
  const isAudit = purpose === "audit";
  const resolve = (reader: Reader): void => {
    for (const citation of citations) {
      citation.content = content.hash;
      citation.targets = readTargets(citation, reader, isAudit);
      if (purpose === "show") citation.text = content.text;
    }
  };
  const needsParser = isAudit || citations.some(({ group, recorded }) => recorded || group.symbols.length > 0);
  if (needsParser) await withReader(path, content, resolve);
  else resolve(textReader(content));
}
