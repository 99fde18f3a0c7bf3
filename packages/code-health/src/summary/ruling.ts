// Errors are blockers; warnings and each advisory line are nits. What a base had already is neither.
import { isError, oneLine, placeOf, truncate, type Objection, type Ruling } from "@jig/core/internal";
import { OPAQUE_FAILURE } from "../override/read.ts";
import type { HealthFinding, HealthReport, ProjectResult } from "../report.ts";
import { blockingProbes, type Blocking } from "./blocking-lines.ts";
import { findingsByProject, hasManyProjects, linterEntry, linterName } from "./linter-lines.ts";
import { parseSummary, type SummaryEntry } from "./parse.ts";
import { describeFault, sample } from "./places.ts";
import { adviceOf } from "./probe-lines.ts";

const VERDICTS = ["errors", "warnings", "clean"];

/** The ruling on a report. Its words are those of the summary, since a waiver names a blocker by a hash of them. */
export function rulingOf(report: HealthReport): Ruling {
  const own = findingsByProject(report);
  const linted = report.projects
    .filter(({ status }) => status === "clean" || status === "findings")
    .map((project) => {
      const findings = own(project);
      return { project, findings, headline: oneLine(linterEntry(project, findings, hasManyProjects(report))[0] ?? "") };
    });
  const blocking = blockingProbes(report);
  const nits = adviceOf(report).map(({ headline, first }): Objection => ({
    tag: "nit",
    text: truncate(oneLine(headline), 400),
    ...placeIn(first),
  }));
  const skipped = [
    ...report.projects.filter(({ status }) => status === "skipped").map(({ linter }) => linter),
    ...new Set(report.probes.filter(({ status }) => status === "skipped").map(({ name }) => name)),
  ];
  return {
    objections: [
      ...linted.flatMap(({ project, findings, headline }) => objectTo(project, findings, headline)),
      ...blocking.flatMap(objectToProbe),
      ...nits,
    ],
    basis: basisOf(
      [...linted, ...blocking].map(({ headline }) => headline),
      skipped,
    ),
  };
}

/** The ruling on a summary that came as text. Undefined where a line of it is not ours, or gave no verdict. */
export function readSummary(summary: string): Ruling | undefined {
  const entries = parseSummary(summary);
  const verdicts = entries.filter(({ kind }) => VERDICTS.includes(kind)).map(({ text }) => text);
  if (verdicts.length === 0 || entries.some(({ kind }) => kind === "unknown" || kind === "ungraded")) return undefined;
  const skipped = entries.filter(({ kind }) => kind === "skipped").map(({ source }) => source);
  return { objections: entries.flatMap(readEntry), basis: basisOf(verdicts, skipped) };
}

function objectTo(project: ProjectResult, findings: HealthFinding[], headline: string): Objection[] {
  const shown = sample(findings, 5).filter(({ code, line }) => code !== OPAQUE_FAILURE && line !== undefined);
  if (!findings.some(isError)) return findings.length > 0 ? [{ tag: "nit", text: headline, ...placeIn(shown[0]) }] : [];
  const listed = shown.map((finding): Objection => ({
    tag: "blocker",
    text: `${linterName(project)} ${describeFault(finding)}`,
    ...placeIn(finding),
  }));
  return withRest(listed, project.errors, headline);
}

function objectToProbe({ name, errors, shown, headline }: Blocking): Objection[] {
  const listed = shown
    .filter(({ line }) => line !== undefined)
    .map((finding): Objection => ({ tag: "blocker", text: `${name} ${describeFault(finding)}`, ...placeIn(finding) }));
  return withRest(listed, errors.length, truncate(oneLine(headline), 400));
}

function readEntry({ kind, source, text, details, places }: SummaryEntry): Objection[] {
  if (kind !== "errors") return kind === "warnings" || kind === "advisory" ? [{ tag: "nit", text, ...places[0] }] : [];
  const listed = details.flatMap((detail): Objection[] => {
    const place = places.find((candidate) => detail.startsWith(`${placeOf(candidate)} `));
    return place ? [{ tag: "blocker", text: `${source} ${detail.slice(placeOf(place).length + 1)}`, ...place }] : [];
  });
  const total = Number(/ (\d+) error\(s\)/.exec(details[0] ?? "")?.[1] ?? /: (\d+) (?:new )?finding/.exec(text)?.[1]);
  return withRest(listed, total, text);
}

/** One more blocker stands for those that are not listed, so that waiving the listed ones clears no others. */
function withRest(listed: Objection[], total: number, headline: string): Objection[] {
  return listed.length > 0 && listed.length >= total ? listed : [...listed, { tag: "blocker", text: headline }];
}

function placeIn(finding: HealthFinding | undefined): Pick<Objection, "file" | "line"> {
  return finding?.line === undefined ? {} : { file: finding.file, line: finding.line };
}

function basisOf(verdicts: string[], skipped: string[]): string {
  return `${verdicts.join("; ")}.${skipped.length > 0 ? ` Not measured: ${skipped.join(", ")}.` : ""}`;
}
