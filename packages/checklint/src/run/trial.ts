import { resolve } from "node:path";
import { createReport, toUngraded, type Finding, type Ungraded } from "@jig/core/internal";
import { findCheckLines } from "../entry/find.ts";
import { inFile, lintEntry, TOOL } from "../lint.ts";
import { noTestsRan } from "../rules/no-tests-ran.ts";
import { runFailure } from "../rules/run-failure.ts";
import type { Execution, RunOptions, RunReport } from "../types.ts";
import { analyse } from "../flow/analyse.ts";
import { parseShell } from "../shell/syntax.ts";
import { execute, tailOf, type Outcome } from "./execute.ts";

/** What is done with a clean line. */
export interface Trial {
  command: string;
  /** Runs the line in the work tree, reports what is wrong with that run, and says whether it passed. */
  passesHere: () => Promise<boolean>;
  record: (outcome: Outcome, where: Pick<Execution, "where" | "commit">) => void;
  report: (code: string, messages: string[]) => void;
}

export function runEntry(text: string, options: RunOptions): Promise<RunReport> {
  return withCleanLine(text, options, (trial) => trial.passesHere());
}

/** Lints an entry, and hands its line to `use` if it is clean. Whatever `use` throws is listed as not graded. */
export async function withCleanLine(
  text: string,
  options: RunOptions,
  use: (trial: Trial) => Promise<unknown>,
): Promise<RunReport> {
  const linted = lintEntry(text, options);
  const [check] = findCheckLines(text);
  if (linted.status !== "clean" || check === undefined) return { ...linted, runs: [] };
  const { command, line } = check;
  const findings: Finding[] = [...linted.findings];
  const ungraded: Ungraded[] = [];
  const runs: Execution[] = [];

  const record: Trial["record"] = ({ exitCode, output, failure }, where) => {
    runs.push(inFile({ command, ...where, exitCode, output: tailOf(output), ...(failure && { failure }) }, options));
  };
  const report: Trial["report"] = (code, messages) => {
    for (const message of messages) findings.push(inFile({ code, severity: "error", message, line }, options));
  };
  const passesHere = async (): Promise<boolean> => {
    const outcome = await execute(command, options);
    const { notes } = analyse(parseShell(command), resolve(options.cwd ?? "."));
    record(outcome, { where: "here" });
    report("RUN_FAILURE", runFailure(command, outcome));
    report(
      "NO_TESTS_RAN",
      noTestsRan(
        command,
        outcome,
        notes.filter(({ kind }) => kind === "idle"),
      ),
    );
    return findings.length === linted.findings.length;
  };
  await use({ command, passesHere, record, report }).catch((error: unknown) => {
    ungraded.push(inFile(toUngraded(error), options));
  });
  const checked = { ...linted.checked, commands: Math.min(runs.length, 1) };
  return { ...createReport(TOOL, { checked, findings, ungraded }), runs };
}
