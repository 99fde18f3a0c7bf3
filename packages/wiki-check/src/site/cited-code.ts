import { claimHash, claimsCiting } from "../citations/claims.ts";
import { excerptsOf, type Excerpt } from "../citations/excerpts.ts";
import { faultsOf } from "../citations/faults/unresolved.ts";
import type { Fingerprints } from "../citations/record.ts";
import { readAudits } from "../records/renamed-pages.ts";
import type { Note } from "../citations/survey/citation.ts";
import { surveyPages } from "../citations/survey/survey.ts";
import type { Page } from "../model/page.ts";
import type { Wiki } from "../model/wiki.ts";
import type { Doubt } from "./article/doubts.ts";

/** What the site shows with a footnote. */
export interface CitedCode {
  excerpts: Excerpt[];
  doubt?: Doubt | undefined;
}

export const NO_CODE: CitedCode = { excerpts: [] };

/** `CITED_NAME_MISSING` is not among them: such a name may be prose. */
const MISSING = new Set(["CITED_PATH_MISSING", "CITED_LINES_MISSING", "CITED_SYMBOL_MISSING", "CITED_OUTSIDE"]);

/** The code that each footnote cites. Nothing comes from a file that git ignores, or from outside the project. */
export async function citedCode(wiki: Wiki): Promise<(page: Page, footnoteKey: string) => CitedCode> {
  const fingerprints = readAudits(wiki);
  const { notes } = await surveyPages(wiki.root, [...wiki.pages.values()], fingerprints, "show");
  const byName = new Map(notes.toReversed().map((note) => [`${note.page.id}\n${note.footnote.key}`, note]));
  const unaudited = addedAfterAudit(notes, fingerprints);
  const doubtOf = (note: Note, excerpts: Excerpt[]): Doubt | undefined => {
    if (excerpts.some(({ changed }) => changed)) return "changed";
    if (faultsOf(note).some(({ code }) => MISSING.has(code) && wiki.settings.levels.get(code) !== "off"))
      return "missing";
    return unaudited.has(note) ? "unaudited" : undefined;
  };
  return (page, key) => {
    const note = byName.get(`${page.id}\n${key}`);
    if (!note) return NO_CODE;
    const excerpts = excerptsOf(note);
    return { excerpts, doubt: doubtOf(note, excerpts) };
  };
}

/** The footnotes of audited pages that cite code, or serve a sentence, which the audit did not see. */
function addedAfterAudit(all: Note[], fingerprints: Fingerprints): Set<Note> {
  const notes = all.filter(({ page }) => fingerprints.has(page.id));
  const citesMore = ({ citations }: Note): boolean =>
    citations.some(({ targets }) => targets.some(({ state }) => state === "unrecorded"));
  const newClaims = claimsCiting(notes).filter(
    (claim) => !fingerprints.get(claim.page.id)?.sentences.includes(claimHash(claim)),
  );
  return new Set([...notes.filter(citesMore), ...newClaims.flatMap((claim) => claim.notes)]);
}
