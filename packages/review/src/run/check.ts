import { createReport, type Report } from "@jig/core/internal";
import { judgeReviews, parseState, requireSlice, type PassState } from "@jig/workflow/internal";
import type { SubjectOptions } from "./options.ts";

export interface CheckOptions extends Pick<SubjectOptions, "cwd" | "spec" | "slice" | "base"> {
  /** REVIEWED by default. */
  stage?: string;
}

export interface CheckReport extends Report {
  root: string;
  target: string;
  stage: string;
  passes: { pass: string; state: PassState; evidence: string }[];
}

/** Whether a slice's evidence would clear a stage. It asks no reviewer, and no bypass counts. */
export async function checkReviews({
  stage: given = "REVIEWED",
  base,
  ...query
}: CheckOptions = {}): Promise<CheckReport> {
  const stage = parseState(given);
  const { project, slice } = await requireSlice(query);
  const { passes } = await judgeReviews(project, slice, { stage, base });
  return {
    ...createReport("review", {
      checked: { passes: passes.length },
      findings: passes.flatMap(({ findings }) => findings),
    }),
    root: project.root,
    target: slice.label,
    stage,
    passes: passes.map(({ pass, state, path }) => ({ pass, state, evidence: path })),
  };
}
