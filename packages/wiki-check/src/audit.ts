import { today, type Finding } from "@jig/core/internal";
import { quote } from "./checks/quote.ts";
import type { CitingPage, CitingProject } from "./citations/citing.ts";
import { claimsCiting } from "./citations/claims.ts";
import { clearancesOf, reasonsAfter, type Clearance } from "./citations/clearances.ts";
import { describePart } from "./citations/faults/describe.ts";
import { explainChanges } from "./citations/faults/drift.ts";
import { recordPages } from "./citations/fingerprint-pages.ts";
import type { Fingerprints } from "./citations/record.ts";
import type { Note } from "./citations/survey/citation.ts";
import { notesOf, surveyPages } from "./citations/survey/survey.ts";
import { loadWiki } from "./model/load.ts";
import { findPage, pageAdvice } from "./model/names.ts";
import type { Page } from "./model/page.ts";
import type { Place } from "./model/place.ts";
import { Stoppage } from "./model/stoppage.ts";
import type { Wiki } from "./model/wiki.ts";
import { restoredAudits, withRecordsLocked, writeUpdate } from "./records/save.ts";

export interface Audit {
  /** The ids of the pages. */
  audited: string[];
  date: string;
  /** The sentences that it vouches for, and that the last audit did not. */
  cleared: { file: string; line: number; text: string; state: Clearance["state"] }[];
  /** Whether wiki.toml has `audit.required`. */
  isRequired: boolean;
  /** Symbols whose definitions were watched, and are no longer in their files. */
  unwatched: string[];
}

/** An audit that was refused, with a finding for each sentence that needs a reason. */
export class ReasonNeeded extends Error {
  readonly findings: Finding[];

  constructor(findings: Finding[]) {
    super("nothing was audited; correct each sentence, or say with --reason TEXT why it still holds");
    this.findings = findings;
  }
}

/**
 * Dates pages, and records that they were held against their code today, with that code's fingerprints. If any one is
 * refused, nothing is recorded.
 */
export async function auditPages(place: Place, names: readonly string[] | "all", reason?: string): Promise<Audit> {
  const wiki = await loadWiki(place);
  const pages = names === "all" ? auditablePages(wiki) : [...new Set(names.map((name) => namedPage(wiki, name)))];
  const { audit, fingerprints } = await prepareAudit(wiki, pages, restoredAudits(wiki), reason);
  await withRecordsLocked(wiki, () => writeUpdate(wiki, { pages: audit.audited, fingerprints, audited: audit.date }));
  return audit;
}

/** What an audit of these pages says, and their new records. It writes nothing. */
export async function prepareAudit(
  wiki: CitingProject,
  pages: readonly CitingPage[],
  before: Fingerprints,
  reason?: string,
): Promise<{ audit: Audit; fingerprints: Fingerprints }> {
  const fingerprints = await recordPages(wiki, pages, before);
  const notes = await notesByPage(wiki, pages, before);
  const cleared = new Map(
    [...fingerprints].map(([id, after]) => [
      id,
      clearancesOf(wiki.root, claimsCiting(notes.get(id) ?? []), before.get(id), after),
    ]),
  );
  const clearances = [...cleared.values()].flat();
  const isRequired = wiki.settings.audit.required;
  if (isRequired && reason === undefined) await refuseUnexplained(wiki, clearances);

  const date = today();
  const given = reason === undefined ? undefined : { date, reason };
  for (const [id, record] of fingerprints) {
    record.reasons = reasonsAfter(before.get(id), record, cleared.get(id) ?? [], given);
  }
  const audit = {
    audited: pages.map(({ id }) => id),
    date,
    cleared: clearances.map(({ claim: { page, line, text }, state }) => ({ file: page.file, line, text, state })),
    isRequired,
    unwatched: [...new Set([...notes.values()].flat().flatMap(lostDefinitions))],
  };
  return { audit, fingerprints };
}

function auditablePages({ pages, isExcluded }: Wiki): Page[] {
  return [...pages.values()].filter((page) => takesAudit(page) && !isExcluded(page.file));
}

function takesAudit({ needsCitations, footnotes }: Page): boolean {
  return needsCitations || footnotes.length > 0;
}

function namedPage(wiki: Wiki, name: string): Page {
  const page = findPage(wiki, name);
  if (!page) throw new Stoppage(`the wiki has no page "${name}"; ${pageAdvice(wiki, name)}`);
  if (takesAudit(page)) return page;
  const sentence = "the page has `goals = false` and no footnote, so there is nothing to audit; leave it out";
  throw new Stoppage(sentence, page.file, page.frontMatter.line("goals"));
}

/** Each page's footnotes as a check sees them. A page with no record has nothing to be compared with. */
async function notesByPage(
  wiki: CitingProject,
  pages: readonly CitingPage[],
  before: Fingerprints,
): Promise<Map<string, Note[]>> {
  const byPage = new Map(pages.map((page) => [page.id, before.has(page.id) ? [] : notesOf(page)]));
  const audited = pages.filter(({ id }) => before.has(id));
  for (const note of (await surveyPages(wiki.root, audited, before, "check")).notes) {
    byPage.get(note.page.id)?.push(note);
  }
  return byPage;
}

async function refuseUnexplained({ root }: CitingProject, clearances: readonly Clearance[]): Promise<void> {
  const claims = clearances.filter(({ state }) => state === "code-changed").map(({ claim }) => claim);
  if (claims.length === 0) return;
  const explain = await explainChanges(
    root,
    claims.flatMap(({ notes }) => notes),
  );
  throw new ReasonNeeded(
    claims.map(({ page, line, text, notes }) => {
      const message = `${quote(text)} is as it was at the last audit, but its code is not${explain(notes)}`;
      return { code: "REASON_NEEDED", severity: "error", message, file: page.file, line };
    }),
  );
}

function lostDefinitions({ citations }: Note): string[] {
  const defined = citations.flatMap(({ targets }) =>
    targets.filter(({ found, hasLeft }) => found === "definition" && !hasLeft).map(({ part }) => part.key),
  );
  return citations.flatMap(({ cited, targets }) =>
    targets
      .filter(({ hasLeft, part }) => hasLeft && !defined.includes(part.key))
      .map(({ part }) => describePart(cited.path, part)),
  );
}
