import { placeOf, truncate } from "@jig/core/internal";
import type { ToolFinding } from "../../report.ts";
import type { Analyzer, Probe } from "../../table.ts";

export function complexity(analyzers: Analyzer[]): Probe {
  return { name: "complexity", analyzers, lacking: "no linter", describe };
}

/** How far over its limit a function is. */
function excess({ complexity }: ToolFinding): number {
  return complexity === undefined ? 0 : complexity.score - complexity.limit;
}

function describe(findings: ToolFinding[]): string[] | undefined {
  if (findings.length === 0) return undefined;
  const top = findings.toSorted((a, b) => excess(b) - excess(a)).slice(0, 3);
  return [`${findings.length} function(s) over threshold; top: ${top.map(nameAndScore).join(", ")}`];
}

function nameAndScore(finding: ToolFinding): string {
  const { function: name = "", score, limit } = finding.complexity ?? {};
  const rule = finding.code.replace(/^.*[/(]|\)$/g, "");
  return `${truncate(name, 40)} (${placeOf(finding)}, ${rule} ${score} > ${limit})`;
}
