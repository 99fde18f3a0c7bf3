import { plural } from "@jig/core/internal";
import type { PassResult, ReviewReportFinding } from "../run/report.ts";

/** `needs-changes, 1 blocker, 2 nits` */
export function describeVerdict({ verdict }: PassResult, findings: readonly ReviewReportFinding[]): string {
  const counts = ["blocker", "nit"].flatMap((tag) => {
    const count = findings.filter(({ code }) => code === tag.toUpperCase()).length;
    return count > 0 ? plural(count, tag) : [];
  });
  return [verdict, ...counts].join(", ");
}

/** `judged 3 of 3 files; anthropic, claude-opus-5-6; 1200 tokens, 900 of them cached` */
export function describeReviewer({ coverage, reviewer, model, tokens, reused }: PassResult): string {
  const total = Object.values(tokens ?? {}).reduce((sum, count) => sum + count, 0);
  const cached = tokens?.cache_read ? `, ${tokens.cache_read} of them cached` : "";
  const cost = tokens && !reused && plural(total, "token") + cached;
  return [coverage, model ? `${reviewer}, ${model}` : reviewer, cost].filter(Boolean).join("; ");
}

export function remarkOn({ refuted, waived }: ReviewReportFinding): string {
  return waived ? " (waived)" : refuted === undefined ? "" : ` (refuted: ${refuted})`;
}

export function findingsOf(result: PassResult, findings: readonly ReviewReportFinding[]): ReviewReportFinding[] {
  return findings.filter(({ pass }) => pass === result.pass);
}
