import { oneLine } from "@jig/core/internal";
import type { Target } from "../specs/requirements.ts";
import type { FilePatch } from "../subject/patch.ts";
import { hashesOf, type Scope, type Subject } from "../subject/subject.ts";
import type { Base } from "../subject/work.ts";
import { parseBody, renderEnvelope, settleVerdict, type Verdict } from "./envelope.ts";
import { identify, isBlocker, type RawFinding, type ReviewFinding } from "./finding.ts";

/** What a re-review says became of a blocker in the evidence before it. */
export interface EarlierBlocker {
  id: string;
  /** Such as `fixed`, `open` or `withdrawn`. */
  outcome: string;
  reason: string;
}

/** What a reviewer may record beside its verdict. The gate reads none of it. */
export interface ReviewDetails {
  model?: string;
  /** A key for the rubric that was used, such as its hash. */
  rubric?: string;
  /** The tool's summary that was judged. */
  summary?: string;
  /** Counts by kind, such as `input` and `output`. */
  tokens?: Record<string, number>;
  earlier?: EarlierBlocker[];
  /** How much was judged, in words. */
  coverage?: string;
  /** Any other keys of the front matter, such as `substrate`. Names are lower case, with `_`. */
  extra?: Record<string, unknown>;
}

/** What makes evidence checkable. */
export interface Hashes {
  scope: Scope;
  base?: Base;
  deliverables?: string[];
  requirements?: string;
  files: Record<string, string>;
  /** These three are the subject's. Evidence without `patches` is judged by `files` alone. */
  fork?: string;
  head?: string;
  patches?: Record<string, FilePatch>;
}

export interface Evidence extends ReviewDetails {
  /** A slice's label or id. `none` where the review had no slice; absent for a decision. */
  slice?: string;
  /** A decision's number. */
  adr?: string;
  pass: string;
  /** One of the three verdicts, unless another program wrote it. */
  verdict: string;
  reviewer: string;
  reviewedAt: string;
  promptSource: string;
  /** Absent from the Python jig's evidence. */
  hashes?: Hashes;
  reasoning: string;
  findings: ReviewFinding[];
  /** The text below the front matter. */
  body: string;
  /** The verdict that the body of a stored file gives, if any. */
  bodyVerdict?: Verdict;
}

export interface EvidenceInput extends ReviewDetails {
  target: Target | undefined;
  subject: Subject;
  pass: string;
  verdict: Verdict;
  reviewer: string;
  promptSource: string;
  reasoning?: string;
  notes?: string;
  /** A finding that is carried over keeps the id that it has. Left out, the findings are those of `body`. */
  findings?: readonly (RawFinding & { id?: string })[];
  /** Stored unchanged, in place of the envelope that is otherwise written. */
  body?: string;
}

/** Evidence, dated now. Findings get their ids, and a blocker rules out a pass. */
export function createEvidence(input: EvidenceInput): Evidence {
  const { target, subject, notes = "", body, ...rest } = input;
  const written = parseBody(body ?? "");
  const findings = withBlockersOf(input.pass, input.findings ?? written.findings, written.findings);
  const verdict = settleVerdict(input.verdict, findings);
  const reasoning = oneLine(input.reasoning ?? written.reasoning);
  const { scope, base, fork, head, patches, deliverables, requirements } = subject;
  return {
    ...rest,
    ...(target?.kind === "decision" ? { adr: target.number } : { slice: target?.label ?? "none" }),
    verdict,
    reviewedAt: timeOfReview(target),
    hashes: { scope, base, deliverables, requirements, files: hashesOf(subject), fork, head, patches },
    reasoning,
    findings,
    body: body ?? renderEnvelope({ verdict, reasoning, findings, notes }),
  };
}

/** The listed findings, and any blocker that only the body has. Striking one from either place is then not enough. */
export function withBlockersOf(
  pass: string,
  listed: readonly (RawFinding & { id?: string })[],
  inBody: readonly RawFinding[],
): ReviewFinding[] {
  const [known, written] = [listed.filter(isBlocker), inBody.filter(isBlocker)];
  const unknown = written.filter(({ text }) => !known.some((finding) => oneLine(finding.text) === text));
  const surplus = written.length - known.length;
  return identify(pass, [...listed, ...(surplus > 0 ? unknown.slice(-surplus) : [])]);
}

/** `2026-03-04T09:15:00Z` */
export function timestamp(milliseconds: number = Date.now()): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+Z$/, "Z");
}

/** Milliseconds, or NaN. A time with no zone is UTC. */
export function parseTime(text: string): number {
  if (!/^\d{4}-\d\d-\d\d/.test(text)) return NaN;
  return Date.parse(/[T ][\d:.]+$/.test(text) ? `${text}Z` : text);
}

/** Times are in whole seconds, and a review that follows a reopening must be dated after it. */
function timeOfReview(target: Target | undefined): string {
  const reopened = parseTime((target?.kind === "slice" && target.reopenedAt) || "");
  return timestamp(Math.max(Date.now(), (reopened || 0) + 1000));
}
