import { createReport, toUngraded, type Finding, type Report, type Ungraded } from "@jig/core";
import { findCheckLines } from "./entry/find.ts";
import { missing } from "./rules/missing.ts";
import { multiple } from "./rules/multiple.ts";
import type { CheckLine, LintOptions } from "./types.ts";

export const TOOL = "checklint";

/** Kept, since each `import()` resolves its path again, and a scan has many lines. */
let linter: typeof import("./lint-command.ts") | undefined;

/** Lints an entry's text. It executes nothing, and loads the shell parser only where there is a CHECK line. */
export async function lintEntry(text: string, options: LintOptions = {}): Promise<Report> {
  const checks = findCheckLines(text);
  const parts = await lintChecks(checks, options);
  if (checks.length === 0) parts.findings.push(inFile(missing(text), options));
  return createReport(TOOL, { checked: { files: 1 }, ...parts });
}

/** Lints the CHECK lines of one entry. `known` remembers commands from one entry to the next, where options are the same. */
export async function lintChecks(
  checks: readonly CheckLine[],
  options: LintOptions,
  known = new Map<string, Finding[]>(),
): Promise<{ findings: Finding[]; ungraded: Ungraded[] }> {
  const findings = multiple(checks);
  const ungraded: Ungraded[] = [];
  for (const { command, line } of checks) {
    const { lintCommand } = (linter ??= await import("./lint-command.ts"));
    try {
      const own = known.get(command) ?? lintCommand(command, options);
      known.set(command, own);
      findings.push(...own.map((finding) => ({ ...finding, line })));
    } catch (error) {
      ungraded.push(inFile(toUngraded(error), options));
    }
  }
  return { findings: findings.map((finding) => inFile(finding, options)), ungraded };
}

export function inFile<T extends object>(value: T, { file }: LintOptions): T & { file?: string } {
  return file === undefined ? value : { ...value, file };
}
