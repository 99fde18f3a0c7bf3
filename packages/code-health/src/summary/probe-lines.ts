import { placeOf, truncate } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import type { HealthReport, ProbeResult } from "../report.ts";
import type { Probe } from "../table.ts";
import type { Entry } from "./linter-lines.ts";
import { listSome } from "./places.ts";

/** The two lines that `--base` adds. */
const EVASIONS: Pick<Probe, "name" | "describe">[] = [
  {
    name: "suppressions",
    describe: (findings) =>
      findings.length === 0
        ? undefined
        : [
            `${findings.length} new suppression comment(s); top: ${findings.slice(0, 3).map(placeOf).join(", ")}`,
            ...findings.slice(0, 3).map((finding) => `${placeOf(finding)} ${truncate(finding.message, 80)}`),
          ],
  },
  {
    name: "settings",
    describe: (findings) =>
      findings.length === 0
        ? undefined
        : [`${findings.length} linter settings file(s) changed: ${listSome(findings.map(placeOf), 3)}`],
  },
];

/** One line for each probe that found something, however many projects it ran in; then what became of the others. */
export function probeEntries({ probes, findings, projects, base }: HealthReport): Entry[] {
  const known = [...EVASIONS, ...ECOSYSTEMS.flatMap((ecosystem) => ecosystem.probes)];
  const entries: Entry[] = [];
  const quiet: string[] = [];
  const inapplicable: string[] = [];
  const elsewhere: string[] = [];
  for (const name of new Set(probes.map((probe) => probe.name))) {
    const withStatus = (wanted: ProbeResult["status"]): ProbeResult[] =>
      probes.filter((probe) => probe.name === name && probe.status === wanted);
    const [measured, skipped, unfit] = [withStatus("measured"), withStatus("skipped"), withStatus("not-applicable")];
    if (measured.length > 0) {
      const own = findings.filter(({ source, severity }) => source === name && severity === "advisory");
      const [headline, ...details] = known.find((probe) => probe.name === name)?.describe(own, measured) ?? [];
      if (headline !== undefined) entries.push([`${name}: ${headline}`, ...details]);
      else quiet.push(skipped.length > 0 ? `${name} (where it ran)` : name);
      const left = measured.reduce((sum, result) => sum + (result.elsewhere ?? 0), 0);
      if (left > 0) elsewhere.push(`${name} ${left}`);
    }
    if (skipped.length > 0) entries.push([skippedLine(skipped, projects.length > 1)]);
    if (measured.length + skipped.length === 0) inapplicable.push(`${name} (${unfit[0]?.reason})`);
  }
  const lists = {
    [base ? "measured, nothing in the change" : "measured, nothing found"]: quiet,
    "advice on unchanged files, left out": elsewhere,
    "not applicable": inapplicable,
  };
  const notes = Object.entries(lists).filter(([, items]) => items.length > 0);
  return [...entries, ...notes.map(([label, items]) => [`${label}: ${items.join(", ")}`])];
}

/** One line for a probe, so that the summary stays bounded, with a clause for each reason. */
export function skippedLine(skipped: ProbeResult[], isOneOfMany: boolean): string {
  const clauses = [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
    const alike = skipped.filter((result) => result.reason === reason);
    const projects = alike.map(({ project }) => project);
    const where = isOneOfMany ? ` in ${listSome(projects, 2)}` : "";
    const advice = alike[0]?.advice;
    return `skipped (${truncate(reason ?? "", 140)})${where}${advice === undefined ? "" : ` — ${advice}`}`;
  });
  return `${skipped[0]?.name}: ${clauses.join("; ")}`;
}
