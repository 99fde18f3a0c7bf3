import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { relativePath, SETTINGS_FILE } from "@jig/core/internal";
import type { CitingPage, CitingProject } from "../citations/citing.ts";
import { claimHash, claimsCiting } from "../citations/claims.ts";
import { readPath } from "../citations/footnotes/paths.ts";
import { readFingerprints, sentencesOf, type Fingerprints } from "../citations/record.ts";
import { notesOf } from "../citations/survey/survey.ts";
import type { Footnote } from "../markdown/content.ts";
import type { Place } from "../model/place.ts";
import type { Doc } from "./read/document.ts";
import type { Scope } from "./select.ts";

/** Cited paths start at `root`, and `folder` holds the record. */
export type DocsProject = CitingProject & Place;

/** Citations start at the folder that holds the settings, so that they mean the same wherever a command is run. */
export function citationRoot({ top, root, settings }: Scope): string {
  return existsSync(join(settings.root, SETTINGS_FILE)) ? realpathSync.native(settings.root) : join(top, root);
}

export function docsProject(root: string): DocsProject {
  return { root, folder: join(root, ".jig"), settings: { levels: new Map(), audit: { required: false } } };
}

/** The docs that cite code, each with those footnotes alone. `idOf` gives a doc's path from the project's root. */
function citingPages(
  docs: readonly Doc[],
  idOf: (doc: Doc) => string,
  { root }: DocsProject,
  record: Fingerprints,
): CitingPage[] {
  return docs.flatMap((doc) => {
    if (!doc.content) return [];
    const id = idOf(doc);
    const isAudited = (path: string): boolean => record.get(id)?.files.has(path) === true;
    const isOurs = (path: string): boolean => isAudited(path) || existsSync(join(root, path));
    const footnotes = doc.content.footnotes.filter(
      (footnote) =>
        isCitation(footnote, isOurs) ||
        footnote.spans.some(({ code, line }) => isAudited(readPath(code, line)?.path ?? "")),
    );
    return footnotes.length > 0
      ? [{ id, file: id, footnotes, statements: doc.content.statements, infobox: [], isPlain: true }]
      : [];
  });
}

export function idFrom(top: string, root: string): (doc: Doc) => string {
  return ({ path }) => (top === root ? path : relativePath(root, join(top, path)));
}

/** A footnote may also be about `Node.js` or `owner/repo`, so a path must exist, or have both a folder and an extension. */
function isCitation({ spans: [first] }: Footnote, isOurs: (path: string) => boolean): boolean {
  const cited = first?.start === 0 ? readPath(first.code, first.line) : undefined;
  return (
    cited?.isCertain === true &&
    (/^[\w.].*\/.*\.\w+$/.test(cited.path) || (!/^[/~]/.test(cited.path) && isOurs(cited.path)))
  );
}

/** The record, with that of a renamed doc under its new path. Such a doc is known by its audited sentences. */
export function followRenames({ root }: DocsProject, record: Fingerprints, pages: readonly CitingPage[]): Fingerprints {
  const followed = new Map(record);
  const gone = [...record].filter(([id]) => !existsSync(join(root, id)));
  for (const page of gone.length > 0 ? pages.filter(({ id }) => !record.has(id)) : []) {
    const hashes = claimsCiting(notesOf(page)).map(claimHash);
    const former = gone.find(([id, audit]) => followed.has(id) && hashes.some((hash) => sentencesOf(audit).has(hash)));
    if (former) followed.set(page.id, former[1]).delete(former[0]);
  }
  return followed;
}

/** The cited docs of a project, and their audits. */
export function readCiting(
  project: DocsProject,
  docs: readonly Doc[],
  idOf: (doc: Doc) => string,
): { pages: CitingPage[]; record: Fingerprints } {
  const stored = readFingerprints(project);
  const pages = citingPages(docs, idOf, project, stored);
  return { pages, record: followRenames(project, stored, pages) };
}
