import { placeOf } from "@jig/core/internal";
import type { ProbeResult, ToolFinding } from "../../report.ts";
import type { Analyzer, Probe } from "../../table.ts";
import { jscpd } from "./jscpd.ts";

/** An ecosystem that has a detector of its own lists `duplicationWith(detector)`, and jscpd runs where that is absent. */
export function duplicationWith(...native: Analyzer[]): Probe {
  return { name: "duplication", analyzers: [...native, jscpd], lacking: "no detector", spansProjects: true, describe };
}

export const duplication = duplicationWith();

function describe(findings: ToolFinding[], results: ProbeResult[]): string[] | undefined {
  const percent = Math.max(...results.map((result) => result.percent ?? 0));
  const clones = findings.reduce((sum, { duplication }) => sum + (duplication?.clones ?? 0), 0);
  // The share is the whole project's, and says nothing of a change.
  const isOfChange = results.some(({ elsewhere }) => elsewhere !== undefined);
  const headline = isOfChange ? `${clones} clone(s) in the change` : `${percent.toFixed(1)}% (${clones} clones)`;
  if (findings.length === 0) return isOfChange ? undefined : [headline];
  const top = findings.toSorted((a, b) => copiesOf(b) - copiesOf(a) || linesOf(b) - linesOf(a)).slice(0, 3);
  return [`${headline}; top: ${top.map(placeOf).join(", ")}`, ...top.map(({ message }) => message)];
}

function copiesOf({ duplication }: ToolFinding): number {
  return duplication?.copies.length ?? 0;
}

function linesOf({ line = 0, endLine = 0 }: ToolFinding): number {
  return endLine - line;
}
