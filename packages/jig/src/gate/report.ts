import type { Report, Ungraded } from "@jig/core/internal";
import type { PassResult } from "@jig/review/internal";
import type { BranchFinding } from "@jig/workflow/internal";
import type { ToolResult } from "../check/report.ts";

export type GateFinding = BranchFinding;

/** What `jig gate --json` prints. */
export interface GateReport extends Report<GateFinding> {
  ungraded: (Ungraded & { tool?: string })[];
  base: { ref: string; commit: string };
  tools: ToolResult[];
  reviews: Omit<PassResult, "evidence">[];
  /** What was not checked, though that fails nothing. Each tool has its own too. */
  omissions: { code: string; message: string }[];
  /** The change has nothing that a tool or a reviewer could check. */
  isEmpty: boolean;
  /** Nothing has changed since an earlier run, and this is its verdict. */
  reused: boolean;
}
