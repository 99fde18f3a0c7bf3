import { describeUnchecked, listSome, type Omission } from "@jig/core/internal";
import type { HealthReport } from "../report.ts";
import { linterEntry } from "./linter-lines.ts";
import { skippedLine } from "./probe-lines.ts";

/** The summary's lines on what was not measured, for the formats that would otherwise show only findings. */
export function omissionsOf(report: HealthReport): Omission[] {
  const { probes, projects } = report;
  const skipped = probes.filter(({ status }) => status === "skipped");
  const byProbe = [...new Set(skipped.map(({ name }) => name))].map((name) =>
    skipped.filter((probe) => probe.name === name),
  );
  return [
    ...byProbe.map((results) => ({ code: "PROBE_SKIPPED", message: skippedLine(results, projects.length > 1) })),
    ...projects
      .filter(({ status }) => status === "skipped")
      .map((project) => ({ code: "PROJECT_SKIPPED", message: linterEntry(project, [], true).join(" ") })),
    ...uncheckedLines(report).map((message) => ({ code: "NOT_CHECKED", message })),
  ];
}

export function uncheckedLines(report: HealthReport): string[] {
  const { unchecked, notCheckedOut = [], notLinted = [], notChecked = [], differences = [], ungraded } = report;
  const others = unchecked.map(({ path, ecosystem }) => `${ecosystem} in ${path}`);
  const said = [...notLinted, ...ungraded.map(({ cause }) => cause)];
  const files = notChecked.filter(({ reason }) => !said.some((line) => line.includes(reason)));
  return [
    ...notLinted.map((reason) => `not linted: ${reason}`),
    ...(others.length > 0 ? [`not checked: ${listSome(others, 3)}; --all checks every project`] : []),
    ...(notCheckedOut.length > 0 ? [`not checked: ${listSome(notCheckedOut, 3)}, outside the sparse checkout`] : []),
    ...describeUnchecked(files),
    ...differences.map((difference) => `differs: ${difference}`),
  ];
}
