import { findCheckLines, lintEntry, optionsFromSettings, runEntry } from "@jig/checklint/internal";
import { isError, shellQuote, withoutModelKeys, type Finding, type Ungraded } from "@jig/core/internal";
import type { Slice } from "../specs/slice.ts";
import { finding } from "./codes.ts";
import type { Ledger } from "./ledger.ts";

export interface CheckOutcome {
  /** How many CHECK lines were looked at. */
  count: number;
  findings: Finding[];
  ungraded: Ungraded[];
}

/** A slice's CHECK lines, each with its line in the slice's file. */
export function checkLinesOf(slice: Slice): { command: string; line: number }[] {
  return findCheckLines(slice.text).map(({ command, line }) => ({ command, line: line + slice.line - 1 }));
}

/** Lints a slice's CHECK line, and runs it if asked: in the project's root, with no model key in its environment. */
export async function judgeCheck(
  { project, policy }: Ledger,
  slice: Slice,
  mode: "lint" | "run",
): Promise<CheckOutcome> {
  const lines = checkLinesOf(slice);
  const line = lines.at(-1)?.line;
  if (line === undefined) return { count: 0, findings: [], ungraded: [] };
  const entry = lines.map(({ command }) => `CHECK: ${command}\n`).join("");
  const options = { ...optionsFromSettings({ checklint: policy.checklint }), cwd: project.root };
  const report = await (mode === "run"
    ? runEntry(entry, { ...options, env: withoutModelKeys() })
    : lintEntry(entry, options));
  const { file, id } = slice;
  const rerun = `change the code until \`${lines[0]?.command}\` passes`;
  const findings = report.findings.filter(isError).map(({ code, message, fix }) => {
    const rewrite = fix === undefined ? `rewrite the CHECK line in ${shellQuote(file)}` : `write \`CHECK: ${fix}\``;
    const didRun = code === "RUN_FAILURE" || code === "NO_TESTS_RAN";
    return finding("CHECK_FAILED", `${id} CHECK: ${code} ${message}`, { file, line, fix: didRun ? rerun : rewrite });
  });
  const ungraded = report.ungraded.map((entry) => ({ ...entry, cause: `${id} CHECK: ${entry.cause}`, file }));
  return { count: 1, findings, ungraded };
}
