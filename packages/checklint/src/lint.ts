import { createReport, toUngraded, type Finding, type Report, type Ungraded } from "@jig/core/internal";
import { findCheckLines } from "./entry/find.ts";
import { lintCommand, type CommandOptions } from "./lint-command.ts";
import { missing } from "./rules/missing.ts";
import { multiple } from "./rules/multiple.ts";
import type { CheckLine, LintOptions } from "./types.ts";

export const TOOL = "checklint";

export function lintEntry(text: string, options: LintOptions): Report {
  const checks = findCheckLines(text);
  const parts = lintChecks(checks, options);
  if (checks.length === 0) parts.findings.push(inFile(missing(text), options));
  return createReport(TOOL, { checked: { files: 1 }, ...parts });
}

/** Lints the CHECK lines of one entry. */
export function lintChecks(
  checks: readonly CheckLine[],
  options: CommandOptions,
): { findings: Finding[]; ungraded: Ungraded[] } {
  const findings = multiple(checks);
  const ungraded: Ungraded[] = [];
  for (const { command, line } of checks) {
    try {
      findings.push(...lintCommand(command, options).map((finding) => ({ ...finding, line })));
    } catch (error) {
      ungraded.push(inFile(toUngraded(error), options));
    }
  }
  return { findings: findings.map((finding) => inFile(finding, options)), ungraded };
}

export function inFile<T extends object>(value: T, { file }: LintOptions): T & { file?: string } {
  return file === undefined ? value : { ...value, file };
}
