import { isError } from "@jig/core/internal";
import { findProject, nextStepOf } from "@jig/workflow/internal";
import type { ReviewAllReport } from "../run/all.ts";
import type { CheckReport } from "../run/check.ts";
import type { ReviewReport } from "../run/report.ts";

/** The one thing to do after a review. Where there is no verdict, the error has said that. */
export async function nextStepAfter(
  { root, target, status, findings }: ReviewReport | ReviewAllReport | CheckReport,
  { base, out }: { base?: string; out?: string },
): Promise<string | undefined> {
  if (status === "ungraded") return undefined;
  // A decision has no gate, and no gate reads what --out wrote.
  const hasGate = out === undefined && !target?.startsWith("adr-");
  if (hasGate && target !== undefined) return nextStepOf(findProject(root), target, { base });
  if (findings.some(isError)) return "mend each blocker and review again";
  return hasGate ? "jig gate" : undefined;
}
