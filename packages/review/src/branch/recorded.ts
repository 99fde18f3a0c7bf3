// Reviews of a branch that were made outside the gate, as by a host's subagent.
import type { Change } from "@jig/core/internal";
import {
  computeSubject,
  differingFiles,
  evidencePath,
  hashesOf,
  readEvidence,
  type Project,
} from "@jig/workflow/internal";
import { RULES } from "../reviewers/index.ts";
import { toReport, type ReviewReport } from "../run/report.ts";

export interface Recorded {
  /** Of an out-of-date review, it holds only the blockers in files that are as they were. */
  report: ReviewReport;
  /** It saw the whole change as it is now. */
  isFresh: boolean;
}

/** Undefined where there is none of this change, or only one by rule. */
export async function findRecorded(project: Project, change: Change, pass: string): Promise<Recorded | undefined> {
  const path = evidencePath(undefined, pass);
  const evidence = await readEvidence(project, path);
  const { hashes } = evidence ?? {};
  if (evidence?.pass !== pass || evidence.reviewer === RULES || hashes?.base?.commit !== change.base.commit)
    return undefined;
  const subject = await computeSubject(project, { base: change.base.commit, checkout: change.checkout });
  const edited = differingFiles(hashes.files, hashesOf(subject));
  const isFresh = edited.length === 0 && hashes.scope === "change";
  const report = toReport(evidence, { root: project.root, path, reused: true, waived: [] });
  const standing = report.findings.filter(
    ({ code, file }) => code === "BLOCKER" && file !== undefined && !edited.includes(file),
  );
  return { report: isFresh ? report : { ...report, findings: standing }, isFresh };
}
