import type { Problem } from "../../checks/check.ts";
import { quote } from "../../checks/quote.ts";
import { claimsCiting, hasChanged } from "../claims.ts";
import { describeRange } from "../reading/reading.ts";
import type { Citation, Note } from "../survey/citation.ts";
import { auditCommand, describePart } from "./describe.ts";

/** One problem for each claim whose code differs from what the audit saw. */
export function changedClaims(notes: readonly Note[]): Problem[] {
  const changed = notes.filter(({ citations }) => citations.some(hasChanged));
  return claimsCiting(changed).map(({ page, line, text, notes: cited }) => {
    const parts = new Set(cited.flatMap(({ citations }) => citations.filter(hasChanged)).flatMap(changedParts));
    const fix = auditCommand(page);
    const fault = `${quote(text)} rests on ${[...parts].join(" and ")}, which changed after the audit`;
    const message = `${fault}; correct it if it no longer holds, then run \`${fix}\``;
    return { code: "CITED_CODE_CHANGED", message, file: page.file, line };
  });
}

/** The warnings of a footnote on an audited page: its lines have moved, or it cites what the audit did not see. */
export function driftWarnings({ page, footnote, citations }: Note): Problem[] {
  const warning = (code: string, line: number, fault: string): Problem => {
    return { code, severity: "warning", message: `[^${footnote.key}] cites ${fault}`, file: page.file, line };
  };
  return citations.flatMap(({ cited: { path, line }, targets }) => {
    const warnings = targets.flatMap(({ part, found, movedTo }) => {
      if (!movedTo || found === "absent") return [];
      const fix = `${path}:${describeRange(movedTo)}`;
      const fault = `${describePart(path, part)}, whose code is unchanged but has moved; write ${fix}`;
      return [{ ...warning("CITED_LINES_MOVED", line, fault), fix }];
    });
    const added = targets.filter(({ state }) => state === "unrecorded").map(({ part }) => describePart(path, part));
    if (added.length === 0) return warnings;
    const remedy = `hold its sentences against that code, then run \`${auditCommand(page)}\``;
    const fault = `${[...new Set(added)].join(" and ")}, which the page's audit did not cover; ${remedy}`;
    return [...warnings, warning("CITATION_UNAUDITED", line, fault)];
  });
}

function changedParts({ cited: { path }, targets }: Citation): string[] {
  const changed = targets.filter(({ state }) => state === "changed");
  return changed.length > 0 ? changed.map(({ part }) => describePart(path, part)) : [path];
}
