import { isError, listSome, placeOf, truncate } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { isFromProbe, type HealthFinding, type HealthReport, type ProbeResult } from "../report.ts";
import type { Probe } from "../table.ts";
import type { Entry } from "./linter-lines.ts";

/** The probes that belong to no ecosystem. */
const FACTS: Pick<Probe, "name" | "describe">[] = [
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
  {
    name: "secrets",
    describe: (findings) =>
      findings.length === 0
        ? undefined
        : [`${findings.length} secret(s) added; top: ${findings.slice(0, 3).map(placeOf).join(", ")}`],
  },
];

/** One line for each probe that found something, however many projects it ran in; then what became of the others. */
export function probeEntries({ probes, findings, projects, base }: HealthReport): Entry[] {
  const entries: Entry[] = [];
  const quiet: string[] = [];
  const inapplicable: string[] = [];
  const elsewhere: string[] = [];
  for (const name of new Set(probes.map((probe) => probe.name))) {
    const withStatus = (wanted: ProbeResult["status"]): ProbeResult[] =>
      probes.filter((probe) => probe.name === name && probe.status === wanted);
    const [measured, skipped, unfit] = [withStatus("measured"), withStatus("skipped"), withStatus("not-applicable")];
    if (measured.length > 0) {
      const own = findingsOf(name, findings);
      const isBlocking = findings.some((one) => one.source === name && isFromProbe(one) && isError(one));
      const [headline, ...details] = isBlocking && own.length === 0 ? [] : describeProbe(name, own, measured);
      if (headline !== undefined) entries.push([`${name}: ${headline}`, ...details]);
      else if (!isBlocking) quiet.push(skipped.length > 0 ? `${name} (where it ran)` : name);
      const left = measured.reduce((sum, result) => sum + (result.elsewhere ?? 0), 0);
      if (left > 0) elsewhere.push(`${name} ${left}`);
    }
    if (skipped.length > 0) entries.push([skippedLine(skipped, projects.length > 1)]);
    if (measured.length + skipped.length === 0) inapplicable.push(`${name} (${unfit[0]?.reason})`);
  }
  const lists = {
    [base ? "measured, nothing in the change" : "measured, nothing found"]: quiet,
    "advice on unchanged code, left out": elsewhere,
    "not applicable": inapplicable,
  };
  const notes = Object.entries(lists).filter(([, items]) => items.length > 0);
  return [...entries, ...notes.map(([label, items]) => [`${label}: ${items.join(", ")}`])];
}

/** The summary's line for each probe that found something, with the first finding that the line names. */
export function adviceOf({ probes, findings }: HealthReport): { headline: string; first?: HealthFinding }[] {
  return [...new Set(probes.map(({ name }) => name))].flatMap((name) => {
    const own = findingsOf(name, findings);
    if (own.length === 0) return [];
    const measured = probes.filter((probe) => probe.name === name && probe.status === "measured");
    const lines = describeProbe(name, own, measured);
    const positionOf = (finding: HealthFinding): number => lines.join("\n").indexOf(placeOf(finding));
    const [first] = own.filter((finding) => positionOf(finding) >= 0).sort((a, b) => positionOf(a) - positionOf(b));
    return [{ headline: `${name}: ${lines[0]}`, first }];
  });
}

/** Less its errors, which have a line of their own. */
function findingsOf(probe: string, findings: HealthFinding[]): HealthFinding[] {
  return findings.filter((one) => one.source === probe && isFromProbe(one) && !isError(one));
}

function describeProbe(name: string, findings: HealthFinding[], measured: ProbeResult[]): string[] {
  const known = [...FACTS, ...ECOSYSTEMS.flatMap((ecosystem) => ecosystem.probes)];
  return known.find((probe) => probe.name === name)?.describe(findings, measured) ?? [];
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
