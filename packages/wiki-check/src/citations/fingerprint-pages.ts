import { CannotGrade } from "@jig/core/internal";
import { Stoppage } from "../model/stoppage.ts";
import type { CitingPage, CitingProject } from "./citing.ts";
import { claimHash, claimsCiting } from "./claims.ts";
import { movedSymbols } from "./faults/moved.ts";
import { faultsOf, isError, withRemedies } from "./faults/unresolved.ts";
import type { FileRecord, Fingerprints, PageRecord } from "./record.ts";
import type { Citation } from "./survey/citation.ts";
import { surveyPages } from "./survey/survey.ts";

/** The records of these pages, as an audit leaves them. A citation that does not resolve stops the audit. */
export async function recordPages(
  wiki: CitingProject,
  pages: readonly CitingPage[],
  before: Fingerprints,
): Promise<Fingerprints> {
  const { notes, ungraded } = await surveyPages(wiki.root, pages, before, "audit");
  for (const { code, cause, advice = "", file } of ungraded) throw new CannotGrade(code, cause, advice, file);
  const faults = [...notes.flatMap(faultsOf), ...(await movedSymbols(wiki.root, notes))];
  const errors = faults.filter((fault) => isError(fault, wiki));
  for (const { message, file, line } of await withRemedies(wiki.root, errors.slice(0, 1))) {
    const others = errors.length > 1 ? ` (\`wiki check\` lists ${errors.length - 1} more)` : "";
    throw new Stoppage(`nothing was audited, because ${message}${others}`, file, line);
  }

  const records = new Map(pages.map(({ id }): [string, PageRecord] => [id, { sentences: "", files: new Map() }]));
  for (const citation of notes.flatMap(({ citations }) => citations)) {
    const files = records.get(citation.page.id)?.files;
    if (citation.status === "file")
      files?.set(citation.cited.path, withTargets(files.get(citation.cited.path), citation));
  }
  for (const claim of claimsCiting(notes)) {
    const record = records.get(claim.page.id);
    if (record) record.sentences = `${record.sentences} ${claimHash(claim)}`.trimStart();
  }
  return records;
}

function withTargets(earlier: FileRecord | undefined, { content, targets, recorded }: Citation): FileRecord {
  const record = earlier ?? { content, parts: new Map() };
  for (const { part, print = "", state } of targets) {
    // Until its numbers are mended, a citation of lines that moved still means the code that it meant before.
    const kept = state === "moved" ? recorded?.parts.get(part.key) : undefined;
    record.parts.set(part.key, kept ?? print);
    if (kept !== undefined) record.content = "";
  }
  return record;
}
