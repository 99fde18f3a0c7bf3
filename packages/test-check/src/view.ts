import {
  describeFinding,
  describeOutcome,
  digest,
  oneLine,
  plural,
  printable,
  truncate,
  type View,
} from "@jig/core/internal";
import type { MutantCounts, ProjectResult, TestFinding, TestReport } from "./report.ts";

/** One broken import can fail thousands of tests. JSON has them all. */
const MOST_SHOWN = 50;

/** For core's `present`. `root` is the checked folder, so that annotations can name files from the working directory. */
export function testView(report: TestReport, root?: string): View {
  const { findings, projects, omissions, status } = report;
  const notes = [
    ...projects.map((project) => describeProject(project, projects.length > 1)),
    ...describeMutants(report.mutants),
    ...omissions.map(({ message }) => oneLine(`not checked: ${message}`)),
  ];
  const hasNothing = status === "ungraded" && findings.length === 0 && projects.every(({ passed }) => passed === 0);
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const more = findings.length > MOST_SHOWN ? [`… and ${findings.length - MOST_SHOWN} more; --json has them all`] : [];
  return {
    root,
    omissions: omissions.map(({ code, message }) => ({ code, message: `not checked: ${message}` })),
    text: () =>
      hasNothing
        ? ""
        : [...errorsFirst.slice(0, MOST_SHOWN).flatMap(describe), ...more, ...notes, describeOutcome(report)].join(
            "\n",
          ),
    summary: () =>
      hasNothing ? "" : [...digest(report), ...notes.slice(0, 6).map((note) => truncate(note, 200))].join("\n"),
  };
}

function describe(finding: TestFinding): string[] {
  const [message = "", ...rest] = printable(finding.message).split(/[\n\u2028\u2029]/);
  return [
    describeFinding({ ...finding, message }),
    ...rest.map((line) => `  | ${line}`.trimEnd()),
    ...(finding.old === undefined ? [] : [`  - ${oneLine(finding.old)}`]),
    ...(finding.new === undefined ? [] : [`  + ${oneLine(finding.new)}`]),
    ...(finding.fix === undefined ? [] : [`  fix: ${oneLine(finding.fix)}`]),
  ];
}

function describeProject(
  { path, runner, passed, failed, skipped, oldTests }: ProjectResult,
  isOneOfMany: boolean,
): string {
  const counts = [`${passed} passed`, failed > 0 && `${failed} failed`, skipped > 0 && `${skipped} skipped`].filter(
    Boolean,
  );
  const old = oldTests ? `; ${plural(oldTests, "test")} of the base ran on the new code` : "";
  return oneLine(`${isOneOfMany ? `[${path}] ` : ""}${runner}: ${counts.join(", ")}${old}`);
}

function describeMutants(counts: MutantCounts | undefined): string[] {
  if (counts === undefined) return [];
  const { recalled, timedOut, left, ...others } = counts;
  const parts = Object.entries({ ...others, "timed out": timedOut, left }).flatMap(([name, count]) =>
    count > 0 ? [`${count} ${name}`] : [],
  );
  const earlier = recalled > 0 ? ` (${recalled} from an earlier run)` : "";
  return [`mutants: ${parts.join(", ") || "none, because the change has no behaviour that jig can undo"}${earlier}`];
}
