import { compareFindings, type Finding } from "./finding.ts";

export type Status = "clean" | "findings" | "ungraded";

export const EXIT = { clean: 0, findings: 1, ungraded: 2 } as const;
export type ExitCode = (typeof EXIT)[Status];

/** Something that got no verdict. It is never a finding, and never clean. */
export interface Ungraded {
  code: string;
  cause: string;
  advice?: string;
  file?: string;
}

/** What `--json` prints. A tool may extend it with keys of its own. */
export interface Report<F extends Finding = Finding> {
  schema: 1;
  tool: string;
  status: Status;
  /** What was looked at, by plural noun: `{ files: 41 }`. */
  checked: Record<string, number>;
  findings: F[];
  ungraded: Ungraded[];
}

export interface ReportParts<F extends Finding> {
  checked?: Record<string, number>;
  findings?: readonly F[];
  ungraded?: readonly Ungraded[];
}

/** Sorts the findings and derives the status: a fault outranks what could not be graded, which outranks clean. */
export function createReport<F extends Finding = Finding>(tool: string, parts: ReportParts<F>): Report<F> {
  const findings = (parts.findings ?? []).toSorted(compareFindings);
  const ungraded = [...(parts.ungraded ?? [])];
  const hasFault = findings.some(({ severity }) => severity === "error");
  const status = hasFault ? "findings" : ungraded.length > 0 ? "ungraded" : "clean";
  return { schema: 1, tool, status, checked: parts.checked ?? {}, findings, ungraded };
}
