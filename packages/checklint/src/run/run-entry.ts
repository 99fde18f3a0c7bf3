import { createReport, describeEnding, runProcess } from "@jig/core";
import { findCheckLines } from "../entry/find.ts";
import { inFile, lintEntry, TOOL } from "../lint.ts";
import { DEFAULT_TIMEOUT_MS } from "../options.ts";
import type { RunOptions, RunReport } from "../types.ts";

/** Lints an entry, and executes its command if the line is clean. */
export async function runEntry(text: string, options: RunOptions = {}): Promise<RunReport> {
  const linted = await lintEntry(text, options);
  const [check] = findCheckLines(text);
  if (linted.status !== "clean" || check === undefined) return { ...linted, runs: [] };
  const { cwd = process.cwd(), timeoutMs = DEFAULT_TIMEOUT_MS, env } = options;
  const { command, line } = check;
  const result = await runProcess("bash", ["-c", command], { cwd, timeoutMs, env, tailBytes: 1000 });
  const message = `\`${command}\` ${describeEnding(result)}`;
  if (result.kind !== "exited") {
    const code = result.kind === "timed-out" ? "TIMEOUT" : "NOT_STARTED";
    return { ...createReport(TOOL, { ...linted, ungraded: [inFile({ code, cause: message }, options)] }), runs: [] };
  }
  const findings = [...linted.findings];
  if (result.code !== 0) findings.push(inFile({ code: "RUN_FAILURE", severity: "error", message, line }, options));
  return {
    ...createReport(TOOL, { ...linted, findings }),
    runs: [inFile({ command, exitCode: result.code }, options)],
  };
}
