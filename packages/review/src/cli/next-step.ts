import { isError } from "@jig/core/internal";
import { findProject, nextStepOf } from "@jig/workflow/internal";
import type { ReviewAllReport } from "../run/all.ts";
import type { CheckReport } from "../run/check.ts";
import type { ReviewReport } from "../run/report.ts";

const REVIEW_AGAIN = "fix each blocker and review again";

/** The one thing to do after a review. Where there is no verdict, the error has said that. */
export async function nextStepAfter(
  { root, target, status, findings }: ReviewReport | ReviewAllReport | CheckReport,
  { base, out }: { base?: string; out?: string },
): Promise<string | undefined> {
  if (status === "ungraded") return undefined;
  // A decision has no gate, and no gate reads what --out wrote.
  const hasGate = out === undefined && !target?.startsWith("adr-");
  const slice = hasGate ? target : undefined;
  const error = findings.find((one) => isError(one) && !("waived" in one && one.waived));
  if (error?.fix) return error.fix;
  if (error) return slice ? `${REVIEW_AGAIN}, or dispute one with \`workflow waive ID --reason TEXT\`` : REVIEW_AGAIN;
  if (slice) return nextStepOf(findProject(root), slice, { base });
  return hasGate ? "jig gate" : undefined;
}
