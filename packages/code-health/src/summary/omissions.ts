import type { Omission } from "@jig/core/internal";
import type { HealthReport } from "../report.ts";
import { linterEntry } from "./linter-lines.ts";
import { listSome } from "./places.ts";
import { skippedLine } from "./probe-lines.ts";

/** The summary's lines on what was not measured, for the formats that would otherwise show only findings. */
export function omissionsOf({ probes, projects, unchecked }: HealthReport): Omission[] {
  const skipped = probes.filter(({ status }) => status === "skipped");
  const byProbe = [...new Set(skipped.map(({ name }) => name))].map((name) =>
    skipped.filter((probe) => probe.name === name),
  );
  return [
    ...byProbe.map((results) => ({ code: "PROBE_SKIPPED", message: skippedLine(results, projects.length > 1) })),
    ...projects
      .filter(({ status }) => status === "skipped")
      .map((project) => ({ code: "PROJECT_SKIPPED", message: linterEntry(project, [], true).join(" ") })),
    ...(unchecked.length > 0 ? [{ code: "NOT_CHECKED", message: uncheckedLine(unchecked) }] : []),
  ];
}

export function uncheckedLine(unchecked: HealthReport["unchecked"]): string {
  const others = unchecked.map(({ path, ecosystem }) => `${ecosystem} in ${path}`);
  return `not checked: ${listSome(others, 3)}; --all checks every project`;
}
