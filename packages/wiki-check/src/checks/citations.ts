import { plural, toUngraded, type Ungraded } from "@jig/core";
import { changedClaims, driftWarnings } from "../citations/faults/drift.ts";
import { faultsOf, isError, withRemedies } from "../citations/faults/unresolved.ts";
import { readFingerprints, type Fingerprints } from "../citations/record.ts";
import { surveyPages } from "../citations/survey/survey.ts";
import type { Wiki } from "../model/wiki.ts";
import type { Check } from "./check.ts";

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
    const notes = survey.notes.map((note) => ({ note, faults: faultsOf(note) }));
    // A footnote that is refused already is not reported again at each of its sentences.
    const audited = notes
      .filter(({ note, faults }) => fingerprints.has(note.page.id) && !faults.some((fault) => isError(fault, wiki)))
      .map(({ note }) => note);
    const unresolved = await withRemedies(
      wiki.root,
      notes.flatMap(({ faults }) => faults),
    );

    const statuses = survey.notes.flatMap((note) => note.citations.map(({ status }) => status));
    const ignored = statuses.filter((status) => status === "ignored").length;
    const resolved = statuses.filter((status) => !["ignored", "prose", "unreadable"].includes(status)).length;
    const unaudited = pages.filter(({ id, needsCitations }) => needsCitations && !fingerprints.has(id)).length;
    return {
      problems: [...unresolved, ...changedClaims(audited), ...audited.flatMap(driftWarnings)],
      checked: {
        citations: resolved,
        ...(ignored > 0 && { "uncheckable citations": ignored }),
        ...(unaudited > 0 && { "unaudited pages": unaudited }),
      },
      notes: [
        `${plural(resolved, "citation")} checked${ignored > 0 ? `, and ${ignored} not checkable because git ignores the path` : ""}`,
        ...(unaudited > 0
          ? [`${plural(unaudited, "page")} never audited; \`wiki audit\` starts to watch a page's code for changes`]
          : []),
      ],
      ungraded: [...ungraded, ...survey.ungraded],
    };
  },
};

/** Without the record, citations can still be resolved. */
function readRecord(wiki: Wiki): { fingerprints: Fingerprints; ungraded: Ungraded[] } {
  try {
    return { fingerprints: readFingerprints(wiki), ungraded: [] };
  } catch (error) {
    return { fingerprints: new Map(), ungraded: [toUngraded(error)] };
  }
}
