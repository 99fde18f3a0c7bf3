import { oneLine, plural, tally, truncate } from "@jig/core/internal";
import { OPAQUE_FAILURE } from "../override/read.ts";
import { isFromProbe, type HealthFinding, type HealthReport, type ProjectResult } from "../report.ts";
import { describePlace, sample } from "./places.ts";

/** A line of the summary, and then its details. */
export type Entry = string[];

export function linterEntry(project: ProjectResult, findings: HealthFinding[], isOneOfMany: boolean): Entry {
  const name = nameOf(project, isOneOfMany);
  if (project.status === "skipped") return [`${name}: skipped (no file to lint)`];
  const [first] = findings;
  if (first?.code === OPAQUE_FAILURE) {
    const caveat =
      project.old === undefined ? [] : ["it prints no ruff, ESLint or SARIF JSON, so old findings count too"];
    return [`${name}: findings reported (non-zero exit)`, first.message, ...caveat];
  }
  const rules = tally(findings.map(({ code }) => code)).slice(0, 5);
  const top = rules.length === 0 ? "" : `; top rules: ${rules.map(([code]) => truncate(code, 60)).join(", ")}`;
  const { errors, warnings, checked } = project;
  const split = errors > 0 && warnings > 0 ? `: ${errors} error(s), ${warnings} warning(s)` : "";
  const extent = `checked ${describeChecked(checked)}${split}`;
  return [`${name}: ${verdict(project)}${top}`, extent, ...sample(findings, 5).map(describePlace)];
}

function nameOf(project: ProjectResult, isOneOfMany: boolean): string {
  const name = linterName(project);
  return isOneOfMany ? `[${truncate(oneLine(project.path).replaceAll("] ", "]"), 70)}] ${name}` : name;
}

/** Short enough that the verdict after it is never cut, and free of the marks that end it. */
export function linterName({ linter }: ProjectResult): string {
  return truncate(oneLine(linter).replaceAll(": ", ":"), 40);
}

export function hasManyProjects({ projects }: HealthReport): boolean {
  return projects.length > 1 || projects.some(({ path }) => path !== ".");
}

/** Looks up the errors and warnings of a project's linter. */
export function findingsByProject({ findings }: HealthReport): (project: ProjectResult) => HealthFinding[] {
  const own = new Map<string, HealthFinding[]>();
  for (const finding of findings.filter((one) => !isFromProbe(one))) {
    const key = `${finding.project}\0${finding.source}`;
    if (!own.has(key)) own.set(key, []);
    own.get(key)?.push(finding);
  }
  return ({ path, linter }) => own.get(`${path}\0${linter}`) ?? [];
}

export function describeChecked(checked: Record<string, number>): string {
  return Object.entries(checked)
    .map(([nouns, count]) => plural(count, nouns.slice(0, -1)))
    .join(", ");
}

function verdict({ errors, warnings, old }: ProjectResult): string {
  const [fresh, before] = old === undefined ? ["", ""] : ["new ", `, ${old} old`];
  if (errors > 0) return `${errors + warnings} ${fresh}finding(s)${before}`;
  if (warnings > 0) return `${warnings} ${fresh}warning(s), no ${fresh}errors${before}`;
  return old ? `no new findings${before}` : "clean — no findings";
}
