import { sha256 } from "@jig/core/internal";
import type { Problem } from "../../checks/check.ts";
import { quote } from "../../checks/quote.ts";
import { claimsCiting, hasChanged } from "../claims.ts";
import { describeRange } from "../reading/reading.ts";
import type { Citation, Note, Target } from "../survey/citation.ts";
import { auditCommand, describePart } from "./describe.ts";

/** Gives the end of a message about these footnotes: a further line for each change of their code that git can show. */
export type Explainer = (notes: readonly Note[]) => string;

/** Code that is `reported` as gone has a message of its own. */
export async function explainChanges(
  root: string,
  notes: readonly Note[],
  reported?: ReadonlySet<Citation | Target>,
): Promise<Explainer> {
  const citationsOf = (some: readonly Note[]): Citation[] => some.flatMap(({ citations }) => citations);
  const changed = citationsOf(notes)
    .filter(hasChanged)
    .map((citation) => ({ ...citation, targets: citation.targets.filter((target) => !reported?.has(target)) }));
  if (changed.length === 0) return () => "";
  const sentences = await (await import("../history/explain.ts")).explainTargets(root, changed);
  return (some) => {
    const own = citationsOf(some).flatMap(({ targets }) => targets.flatMap((target) => sentences.get(target) ?? []));
    return [...new Set(own)].map((sentence) => `.\n${sentence}`).join("");
  };
}

/** One problem for each claim whose code differs from what the audit saw, but for code that is `reported` as gone. */
export function changedClaims(
  notes: readonly Note[],
  reported: ReadonlySet<Citation | Target>,
  { explain, needsReason }: { explain?: Explainer; needsReason?: boolean } = {},
): Problem[] {
  const changesOf = ({ citations }: Note): string[] =>
    citations.filter(hasChanged).flatMap((citation) => changedParts(citation, reported));
  return claimsCiting(notes.filter((note) => changesOf(note).length > 0)).map(({ page, line, text, notes: cited }) => {
    const parts = new Set(cited.flatMap(changesOf));
    const fix = auditCommand(page);
    const fault = `${quote(text)} rests on ${[...parts].join(" and ")}, which changed after the audit`;
    const remedy = `correct it if it no longer holds, then run \`${fix}\`${needsReason ? ", with `--reason` if it does" : ""}`;
    const message = `${fault}; ${remedy}${explain?.(cited) ?? ""}`;
    const targets = cited.flatMap(({ citations }) => citations.flatMap((citation) => citation.targets));
    const prints = targets.flatMap(({ state, print = "" }) => (state === "changed" ? print : []));
    return { code: "CITED_CODE_CHANGED", message, file: page.file, line, codeHash: sha256(prints.join()).slice(0, 8) };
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
      const fault = `${describePart(path, part)}, whose code is unchanged but has moved; write ${fix}${page.isPlain ? "" : ", or run `wiki fix`"}`;
      return [{ ...warning("CITED_LINES_MOVED", line, fault), fix }];
    });
    const added = targets.filter(({ state }) => state === "unrecorded").map(({ part }) => describePart(path, part));
    if (added.length === 0) return warnings;
    const remedy = `hold its sentences against that code, then run \`${auditCommand(page)}\``;
    const fault = `${[...new Set(added)].join(" and ")}, which the page's audit did not cover; ${remedy}`;
    return [...warnings, warning("CITATION_UNAUDITED", line, fault)];
  });
}

function changedParts(citation: Citation, reported: ReadonlySet<Citation | Target>): string[] {
  const { cited, status, targets } = citation;
  if (status !== "file") return reported.has(citation) ? [] : [cited.path];
  return targets
    .filter((target) => target.state === "changed" && !reported.has(target))
    .map(({ part }) => describePart(cited.path, part));
}
