import { CannotGrade } from "@jig/core/internal";
import type { ReviewReport, ReviewReportFinding } from "@jig/review/internal";
import type { Case } from "../cases/case.ts";
import type { Blocker } from "../score/grade.ts";
import { runOurs } from "./ours.ts";
import { buildProject, runTool } from "./project.ts";

export interface Review {
  blockers: Blocker[];
  /** Raised as blockers, and made nits by the second look. */
  refuted: Blocker[];
  model?: string;
  /** The reply is to a prompt that `review` would no longer give. */
  outdated?: boolean;
}

/** Builds the case in `root`, runs its tool, and has the real `review` command judge it with these flags. */
export async function reviewCase(one: Case, root: string, flags: string[]): Promise<Review> {
  await buildProject(one, root);
  const summary = await runTool(one, root);
  const slice = one.slice === undefined ? [] : [one.slice, "001-01"];
  const summaryFlags = summary === undefined ? [] : ["--summary-file", "-"];
  const stdout = await runOurs(["review", one.pass, ...slice, ...summaryFlags, ...flags, "--json"], [0, 1, 2], {
    cwd: root,
    input: summary,
  });
  const { findings, ungraded, model } = JSON.parse(stdout) as ReviewReport;
  const [failure] = ungraded;
  if (failure !== undefined) throw new CannotGrade(failure.code, failure.cause, failure.advice ?? "");
  return {
    blockers: findings.filter(({ severity }) => severity === "error").map(toBlocker),
    refuted: findings.filter(({ refuted }) => refuted !== undefined).map(toBlocker),
    model,
  };
}

/** A refusal with no blocker stops work as a blocker does. It points at nothing, whatever its reasoning mentions. */
function toBlocker({ code, file, line, message }: ReviewReportFinding): Blocker {
  return code === "NOT_PASSED"
    ? { text: "The verdict is no pass, and has no blocker." }
    : { file, line, text: message };
}
