import { createReport, type Finding, type Report, type Ungraded } from "@jig/core/internal";
import { unseenIn, type EarlierBlocker, type Evidence } from "@jig/workflow/internal";

/** A blocker (an error), a nit (a warning), or a verdict other than pass that no blocker explains (an error). */
export interface ReviewReportFinding extends Finding {
  code: "BLOCKER" | "NIT" | "NOT_PASSED";
  pass: string;
  /** What `workflow waive` takes. */
  id?: string;
  quote?: string;
  /** Why the second look refuted what began as a blocker. */
  refuted?: string;
  waived?: true;
}

/** What is known of one pass, beside its findings. */
export interface PassResult {
  pass: string;
  verdict: string;
  /** The label of the slice, or the id of the decision. */
  target?: string;
  reviewer: string;
  model?: string;
  reasoning: string;
  coverage?: string;
  /** `input`, `output`, `cache_read` and `cache_write`, as the evidence has them. */
  tokens?: Record<string, number>;
  /** What became of the blockers of the review before. */
  earlier: EarlierBlocker[];
  /** The file, from `root`. */
  evidence: string;
  /** The evidence was there already, and nobody was asked. */
  reused: boolean;
  notices: string[];
}

export interface ReviewReport extends Report<ReviewReportFinding>, PassResult {
  /** The project's folder. */
  root: string;
  /** What the reviewer was not shown, though it may hold code. `gate.strict` refuses a grave one. */
  unseen?: { message: string; isGrave: boolean }[];
}

export interface ReportContext {
  root: string;
  path: string;
  reused: boolean;
  waived: readonly string[];
  notices?: string[];
  ungraded?: Ungraded[];
}

export function toReport(evidence: Evidence, context: ReportContext): ReviewReport {
  const { root, path, reused, waived, notices = [], ungraded } = context;
  const { pass, verdict, reviewer, model, reasoning, coverage, tokens, earlier = [], hashes, adr, slice } = evidence;
  const findings = evidence.findings
    .filter(({ tag }) => tag !== "strength")
    .map(({ id, tag, file, line, quote, text, refuted }): ReviewReportFinding => ({
      ...(tag === "blocker" ? { code: "BLOCKER", severity: "error" } : { code: "NIT", severity: "warning" }),
      message: text,
      file: file ?? undefined,
      line: line ?? undefined,
      pass,
      id,
      quote: quote ?? undefined,
      refuted,
      waived: waived.includes(id) || undefined,
    }));
  if (verdict !== "pass" && !findings.some(({ code }) => code === "BLOCKER")) {
    findings.push({
      code: "NOT_PASSED",
      severity: "error",
      message: `The verdict is ${verdict}. ${reasoning}`.trim(),
      pass,
    });
  }
  const checked: Record<string, number> =
    hashes?.scope === "requirements" ? { documents: 1 } : { files: Object.keys(hashes?.files ?? {}).length };
  const target = adr === undefined ? (slice === "none" ? undefined : slice) : `adr-${adr}`;
  const unseen = unseenIn(evidence);
  const result = { pass, verdict, target, reviewer, model, reasoning, coverage, tokens, earlier };
  return {
    ...createReport("review", { checked, findings, ungraded }),
    ...result,
    ...(unseen.length > 0 && { unseen }),
    root,
    evidence: path,
    reused,
    notices,
  };
}

/** Puts notices before those that the report has. */
export function withNotices<R extends { notices: string[] }>(report: R, ...notices: (string | undefined)[]): R {
  return { ...report, notices: [...notices.filter((notice) => notice !== undefined), ...report.notices] };
}
