import {
  describeFinding,
  describeOutcome,
  oneLine,
  plural,
  type Finding,
  type Report,
  type View,
} from "@jig/core/internal";
import type { Execution, ScanReport } from "../types.ts";
import type { EntriesReport } from "./entries.ts";

export function entriesView(report: EntriesReport): View {
  const text = (): string => {
    if (report.status === "ungraded" && report.findings.length === 0 && report.checked.files === 0) return "";
    return [...describeFindings(report), ...describeProofs(report.runs ?? []), describeOutcome(report)].join("\n");
  };
  return { text };
}

/** `base` is what the scanned files have changed since, where only those were read. */
export function scanView(report: ScanReport, base?: string): View {
  const { scan, omissions = [] } = report;
  const { withCheck, clean, faulty, skipped } = scan;
  const counts = `${plural(withCheck, "file")} with a ${soughtBy(report)}, ${clean} clean, ${faulty} faulty, ${skipped} skipped`;
  const isEmpty = withCheck === 0 && report.status === "clean";
  const outcome = isEmpty ? `checklint: found ${describeNothing(report, base)}` : describeOutcome(report);
  const notes = omissions.map(({ message }) => oneLine(`not checked: ${message}`));
  return {
    omissions,
    text: () => [...describeFindings(report), ...notes, outcome, counts].join("\n"),
    // The shared summary would call a tree with nothing to check clean.
    ...(withCheck === 0 && { summary: () => [outcome, ...notes].join("\n") }),
  };
}

/** `no CHECK line in 3 files` */
export function describeNothing(report: ScanReport, base?: string): string {
  const files = plural(report.checked.files ?? 0, "file");
  return `no ${soughtBy(report)} in ${files}${base === undefined ? "" : ` changed since ${base}`}`;
}

function soughtBy({ checked }: ScanReport): string {
  return "commands" in checked ? "command to check" : "CHECK line";
}

/** A line's findings share their fix, so it is shown once, after the last of them. */
function describeFindings({ findings }: Report): string[] {
  const isSameLine = (a: Finding, b: Finding | undefined): boolean => a.file === b?.file && a.line === b?.line;
  let fix: string | undefined;
  return findings.flatMap((finding, index) => {
    const [message = "", ...output] = finding.code === "RUN_FAILURE" ? finding.message.split("\n") : [finding.message];
    const lines = [describeFinding({ ...finding, message }), ...output.map(indent)];
    fix ??= finding.fix;
    if (fix === undefined || isSameLine(finding, findings[index + 1])) return lines;
    lines.push(`  fix: ${oneLine(fix)}`);
    fix = undefined;
    return lines;
  });
}

/** Only a reader can tell whether the failure at the old commit is the one that the change mends, so it is shown. */
function describeProofs(runs: Execution[]): string[] {
  return runs.flatMap(({ file, commit = "", exitCode, output, failure }, index) => {
    const control = runs[index + 1];
    if (control?.where !== "control" || control.exitCode !== 0) return [];
    const proof = `${oneLine(file ?? "")}: proved: passes here, and exits ${exitCode} at ${commit.slice(0, 12)}`;
    if (failure) return [`${proof}, where its first failure is:`, ...failure.split("\n").map(indent)];
    return output === "" ? [proof] : [`${proof}, where its output ends:`, ...output.split("\n").map(indent)];
  });
}

function indent(line: string): string {
  return `  | ${line}`.trimEnd();
}
