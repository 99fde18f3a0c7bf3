import { plural, toUngraded, type Ungraded } from "@jig/core/internal";
import { changedClaims, driftWarnings } from "../citations/faults/drift.ts";
import { faultsOf, isError, withRemedies } from "../citations/faults/unresolved.ts";
import { readFingerprints, type Fingerprints } from "../citations/record.ts";
import type { Note } from "../citations/survey/citation.ts";
import { surveyPages } from "../citations/survey/survey.ts";
import type { Wiki } from "../model/wiki.ts";
import type { Check, CheckResult } from "./check.ts";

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
    CITATION_UNAUDITED: "A warning: a citation was added to a page after its audit.",
  },
  async run(wiki, pages) {
    const { fingerprints, ungraded } = readRecord(wiki);
    const survey = await surveyPages(wiki.root, pages, fingerprints, "check");
    const faults = survey.notes.flatMap(faultsOf);
    const reported = new Set(faults.flatMap((fault) => (isError(fault, wiki) ? (fault.gone ?? []) : [])));
    const audited = survey.notes.filter(({ page }) => fingerprints.has(page.id));
    const unaudited = pages.filter(({ id, needsCitations }) => needsCitations && !fingerprints.has(id));
    return {
      problems: [
        ...(await withRemedies(wiki.root, faults)),
        ...changedClaims(audited, reported),
        ...audited.flatMap(driftWarnings),
      ],
      ...counts(survey.notes, unaudited.length),
      ungraded: [...ungraded, ...survey.ungraded],
    };
  },
};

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
    return { fingerprints: readFingerprints(wiki), ungraded: [] };
  } catch (error) {
    return { fingerprints: new Map(), ungraded: [toUngraded(error)] };
  }
}
