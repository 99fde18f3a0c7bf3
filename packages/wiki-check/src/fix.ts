import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, toLf, writeAtomic } from "@jig/core/internal";
import { hasChanged } from "./citations/claims.ts";
import { fixPage, type FixedPage } from "./citations/moves/fix-page.ts";
import { ProjectFiles } from "./citations/moves/project-files.ts";
import { Relocator } from "./citations/moves/relocate.ts";
import type { Fingerprints } from "./citations/record.ts";
import type { Citation, Note } from "./citations/survey/citation.ts";
import { surveyPages } from "./citations/survey/survey.ts";
import { editableText } from "./model/editable.ts";
import { loadWiki } from "./model/load.ts";
import { pagesNamed } from "./model/names.ts";
import type { Page } from "./model/page.ts";
import type { Place } from "./model/place.ts";
import type { Wiki } from "./model/wiki.ts";
import { restoredAudits, withRecordsLocked, writeUpdate } from "./records/save.ts";

interface FootnotePlace {
  file: string;
  line: number;
  /** The footnote's key. */
  footnote: string;
}

export interface Fixes {
  /** How many pages were looked at. */
  pages: number;
  fixed: (FootnotePlace & { from: string; to: string })[];
  /** Citations that were not rewritten, and whose code has changed, is gone or has moved. */
  left: (FootnotePlace & { path: string })[];
}

/** Rewrites the footnotes whose code has moved and is otherwise the same, and keeps their audits. */
export async function fixPages(place: Place, names: readonly string[], isDryRun = false): Promise<Fixes> {
  const wiki = await loadWiki(place);
  const pages = pagesNamed(wiki, names, "fix").filter(({ file }) => !wiki.isExcluded(file));
  const before = restoredAudits(wiki);
  const { notes, ungraded } = await surveyPages(wiki.root, pages, before, "check");
  for (const { code, cause, advice = "", file } of ungraded) throw new CannotGrade(code, cause, advice, file);

  const relocator = new Relocator(new ProjectFiles(realpathSync.native(wiki.root)));
  const astray = notes.filter(({ citations }) => citations.some(isAstray));
  const results: (FixedPage & { saved: string })[] = [];
  for (const page of pages.filter((one) => astray.some((note) => note.page === one))) {
    const saved = savedText(wiki, page);
    const own = notes.filter((note) => note.page === page);
    const result = await fixPage(wiki.root, page, { file: page.file, text: saved }, own, relocator);
    if (result) results.push({ ...result, saved });
  }
  if (!isDryRun && results.length > 0) await withRecordsLocked(wiki, () => write(wiki, results, before));

  const fixed = results.flatMap(({ saved, moves }) =>
    moves.flatMap(({ note, edits }) =>
      edits.map(({ start, end, text }) => ({ ...placeOf(note), from: saved.slice(start, end), to: text })),
    ),
  );
  const rewritten = new Set(results.flatMap(({ moves }) => moves.map(({ group }) => group)));
  const left = astray.flatMap((note) =>
    note.citations
      .filter((citation) => isAstray(citation) && !rewritten.has(citation.group))
      .map(({ cited }) => ({ ...placeOf(note), path: cited.path })),
  );
  return { pages: pages.length, fixed, left };
}

function isAstray(citation: Citation): boolean {
  return (
    citation.status === "missing" || hasChanged(citation) || citation.targets.some(({ state }) => state === "moved")
  );
}

function placeOf({ page, footnote }: Note): FootnotePlace {
  return { file: page.file, line: footnote.line, footnote: footnote.key };
}

/** The page's file with its BOM and line ends, which must still say what was parsed. */
function savedText({ root }: Wiki, { file, source }: Page): string {
  const text = editableText(readFileSync(join(root, file)), file);
  if (toLf(text.replace(/^\uFEFF/, "")) === source) return text;
  throw new CannotGrade("CHANGED_MEANWHILE", `${file} was edited while \`wiki fix\` ran`, "Run it again.", file);
}

function write(wiki: Wiki, results: readonly FixedPage[], before: Fingerprints): void {
  for (const { page } of results) savedText(wiki, wiki.pages.get(page.id) ?? page);
  const pages = new Map(wiki.pages);
  const fingerprints: Fingerprints = new Map();
  for (const { page, text, files } of results) {
    writeAtomic(join(wiki.root, page.file), text);
    pages.set(page.id, page);
    const record = before.get(page.id);
    if (record) fingerprints.set(page.id, { ...record, files });
  }
  writeUpdate({ ...wiki, pages }, { pages: results.map(({ page }) => page.id), fingerprints });
}
