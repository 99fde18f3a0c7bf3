import { CannotGrade, type Report } from "@jig/core";
import type { Case } from "../cases/case.ts";
import type { Blocker } from "../score/grade.ts";
import { runOurs } from "./ours.ts";
import { buildProject, runTool } from "./project.ts";

export interface Review {
  blockers: Blocker[];
  model?: string;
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
  const { findings, ungraded, model } = JSON.parse(stdout) as Report & { model?: string };
  const [failure] = ungraded;
  if (failure !== undefined) throw new CannotGrade(failure.code, failure.cause, failure.advice ?? "");
  const blockers = findings.filter(({ severity }) => severity === "error");
  return { blockers: blockers.map(({ file, line, message }) => ({ file, line, text: message })), model };
}
