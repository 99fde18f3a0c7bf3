import { compareFindings, createReport, isError, toUngraded, type Ungraded } from "@jig/core/internal";
import type { Advice } from "./advise.ts";
import type { Failed, Linted } from "./lint.ts";
import type { Selection } from "./projects/select.ts";
import { TOOL, type HealthFinding, type HealthReport, type ProjectResult } from "./report.ts";

export function ungradedReport(error: unknown): HealthReport {
  return {
    ...createReport<HealthFinding>(TOOL, { ungraded: [toUngraded(error)] }),
    projects: [],
    probes: [],
    unchecked: [],
  };
}

export function assemble(
  linted: Linted[],
  advice: Advice[],
  { unchecked, failure }: Selection,
  base?: { ref: string; commit: string },
): HealthReport {
  const graded = linted.filter((one) => "findings" in one);
  // A workspace's settings may well ignore one of its packages, such as an example. It is named, and fails nothing.
  const isSkipped = (one: Failed): boolean => graded.length > 0 && one.failure.code === "NO_FILES";
  const failed = linted.filter((one) => "failure" in one).filter((one) => !isSkipped(one));
  const checked: Record<string, number> = graded.length > 1 ? { projects: graded.length } : {};
  for (const [noun, count] of graded.flatMap((one) => Object.entries(one.checked))) {
    checked[noun] = (checked[noun] ?? 0) + count;
  }
  const findings = [...graded, ...advice].flatMap((one) => one.findings);
  const old = graded.flatMap((one) => one.old ?? []).sort(compareFindings);
  const ungraded = [
    ...(failure ? [failure] : []),
    ...failed.map(withPlace),
    ...advice.flatMap((one) => one.failure ?? []),
  ];
  const differences = [...new Set(graded.flatMap((one) => one.differences ?? []))];
  return {
    ...createReport(TOOL, { checked, findings, ungraded }),
    projects: linted.map((one) => toResult(one, "failure" in one && isSkipped(one))),
    probes: advice.map(({ result }) => result),
    unchecked,
    ...(differences.length > 0 && { differences }),
    ...(base && { base: { ref: base.ref, commit: base.commit, old } }),
  };
}

function withPlace({ project: { path }, failure }: Failed): Ungraded {
  return path === "." ? failure : { ...failure, cause: `in ${path}, ${failure.cause}`, file: path };
}

function toResult(linted: Linted, isSkipped: boolean): ProjectResult {
  const { path, ecosystem, linter } = linted.project;
  const who = { path, ecosystem: ecosystem?.name ?? "override", linter: linted.launch?.label ?? linter.tool.name };
  if ("failure" in linted)
    return { ...who, status: isSkipped ? "skipped" : "ungraded", checked: {}, errors: 0, warnings: 0 };
  const { checked, findings, old } = linted;
  const errors = findings.filter(isError).length;
  const status = errors > 0 ? "findings" : "clean";
  return { ...who, status, checked, errors, warnings: findings.length - errors, old: old?.length };
}
