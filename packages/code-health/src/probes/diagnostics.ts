import { tally } from "@jig/core/internal";
import type { ToolFinding } from "../report.ts";
import { describePlace } from "../summary/places.ts";

/** The summary of a type checker. */
export function describeDiagnostics(findings: ToolFinding[]): string[] | undefined {
  if (findings.length === 0) return undefined;
  const top = tally(findings.map(({ code }) => code)).slice(0, 3);
  return [
    `${findings.length} type diagnostic(s); top: ${top.map(([code]) => code).join(", ")}`,
    ...findings.slice(0, 1).map(describePlace),
  ];
}
