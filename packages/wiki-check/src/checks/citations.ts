import { plural, toUngraded, type Ungraded } from "@jig/core/internal";
import type { CitingPage, CitingProject } from "../citations/citing.ts";
import { claimsCiting, type Claim } from "../citations/claims.ts";
import { abandonedCode } from "../citations/faults/abandoned.ts";
import { changedClaims, driftWarnings, explainChanges } from "../citations/faults/drift.ts";
import { movedSymbols } from "../citations/faults/moved.ts";
import { faultsOf, isError, withRemedies } from "../citations/faults/unresolved.ts";
import { rewrittenClaims, sourcelessNotes, unauditedPages } from "../citations/faults/unwatched.ts";
import type { Fingerprints } from "../citations/record.ts";
import type { Note } from "../citations/survey/citation.ts";
import { surveyPages, type Survey } from "../citations/survey/survey.ts";
import type { Wiki } from "../model/wiki.ts";
import { readAudits } from "../records/renamed-pages.ts";
import type { Check, CheckResult, Problem } from "./check.ts";

/** The warnings that `audit.required` makes errors. Each is of a sentence that nothing watches. */
const UNWATCHED = new Set(["CITED_NOTHING", "PAGE_UNAUDITED", "SENTENCE_UNAUDITED", "CITATION_UNAUDITED"]);

export const citations: Check = {
  codes: {
    CITED_PATH_MISSING: "A footnote cites a file or folder that does not exist.",
    CITED_LINES_MISSING: "A footnote cites lines that its file does not have.",
    CITED_SYMBOL_MISSING: "A footnote cites a symbol, such as `start()`, that is no identifier in its file.",
    CITED_NAME_MISSING: "A warning: a footnote has a name, such as `PORT_FLOOR`, that its file lacks.",
    CITED_OUTSIDE: "A footnote cites a path that leaves the project.",
    CITED_DOCUMENT: "A footnote's only source is a document, such as `README.md`.",
    CITED_CODE_CHANGED: "The code that a sentence cites has changed since its page was audited.",
    CITED_LINES_MOVED: "A warning: audited lines are unchanged, but have other numbers now.",
    CITED_SYMBOL_MOVED: "An audited definition is now in another file, even if the cited file imports it back.",
    CITED_NOTHING: "A warning unless audits are required: a footnote names no path and no outside source.",
    PAGE_UNAUDITED: "A warning unless audits are required: a cited page was never audited, or its record is gone.",
    SENTENCE_UNAUDITED: "A warning unless audits are required: a cited sentence is new or rewritten since the audit.",
    CITATION_UNAUDITED:
      "A warning unless audits are required: since the audit, a citation was added, or one of edited code was taken out.",
  },
  async run(wiki, pages) {
    const { fingerprints, ungraded } = readRecord(wiki);
    const { claims, notes, ...found } = await citationProblems(wiki, pages, fingerprints);
    const cited = new Set(claims.map(({ page }) => page));
    const unaudited = pages.filter((page) => (page.needsCitations || cited.has(page)) && !fingerprints.has(page.id));
    const problems = [
      ...found.problems,
      ...sourcelessNotes(claims, wiki.settings.audit.required),
      // Where the record cannot be read, nothing is known of any audit.
      ...(ungraded.length > 0 ? [] : unauditedPages(claims, fingerprints, ({ id }) => wiki.dates.get(id)?.audited)),
    ];
    return {
      problems: wiki.settings.audit.required ? problems.map(demanded) : problems,
      ...counts(notes, unaudited.length),
      ungraded: [...ungraded, ...found.ungraded],
    };
  },
};

/** What the pages cite and the project lacks, and all that differs from their audits. */
export async function citationProblems(
  wiki: CitingProject,
  pages: readonly CitingPage[],
  fingerprints: Fingerprints,
): Promise<Survey & { problems: Problem[]; claims: Claim[] }> {
  const survey = await surveyPages(wiki.root, pages, fingerprints, "check");
  const { required } = wiki.settings.audit;
  const audited = survey.notes.filter(({ page }) => fingerprints.has(page.id));
  // A move is one kind of change, so a wiki that lets changes pass lets it pass too.
  const watchesChanges = (wiki.settings.levels.get("CITED_CODE_CHANGED") ?? "error") === "error";
  const moved = await movedSymbols(wiki.root, audited);
  if (!watchesChanges) for (const fault of moved) fault.severity = "warning";
  const departed = new Set(moved.flatMap(({ gone = [] }) => gone));
  const unresolved = survey.notes.flatMap(faultsOf).filter(({ gone }) => !gone?.some((part) => departed.has(part)));
  const faults = [...unresolved, ...moved];
  const reported = new Set(faults.flatMap((fault) => (isError(fault, wiki) ? (fault.gone ?? []) : [])));
  const claims = claimsCiting(survey.notes);
  const explain = await explainChanges(wiki.root, audited, reported);
  const problems = [
    ...(await withRemedies(wiki.root, faults)),
    ...changedClaims(audited, reported, { explain, needsReason: required }),
    ...audited.flatMap(driftWarnings),
    ...rewrittenClaims(claims, fingerprints),
    ...abandonedCode(wiki.root, claims, fingerprints),
  ];
  return { ...survey, problems, claims };
}

function demanded(problem: Problem): Problem {
  return UNWATCHED.has(problem.code) ? { ...problem, severity: "error" } : problem;
}

function counts(footnotes: readonly Note[], unaudited: number): Pick<CheckResult, "checked" | "notes"> {
  const statuses = footnotes.flatMap((note) => note.citations.map(({ status }) => status));
  const resolved = statuses.filter((status) => !["ignored", "prose", "unreadable"].includes(status)).length;
  const ignored = statuses.filter((status) => status === "ignored").length;
  const checked: Record<string, number> = { citations: resolved };
  const notes = [`${plural(resolved, "citation")} checked`];
  if (ignored > 0) {
    checked["uncheckable citations"] = ignored;
    notes.push(`${plural(ignored, "citation")} not checkable, since git ignores the path`);
  }
  if (unaudited > 0) {
    checked["unaudited pages"] = unaudited;
    notes.push(`${plural(unaudited, "page")} never audited; \`wiki audit\` starts to watch a page's code for changes`);
  }
  return { checked, notes };
}

/** Without the record, citations can still be resolved. */
function readRecord(wiki: Wiki): { fingerprints: Fingerprints; ungraded: Ungraded[] } {
  try {
    return { fingerprints: readAudits(wiki), ungraded: [] };
  } catch (error) {
    return { fingerprints: new Map(), ungraded: [toUngraded(error)] };
  }
}
