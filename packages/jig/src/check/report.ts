import type { Finding, Report, Status, Ungraded } from "@jig/core/internal";

export interface ToolFinding extends Finding {
  /** The tool that found it. */
  tool: string;
}

export interface ToolResult {
  tool: string;
  status: Status | "skipped";
  checked: Record<string, number>;
  /** The tool's summary, or why it was skipped. */
  summary: string;
  /** What it did not measure, though that fails nothing. */
  omissions: { code: string; message: string }[];
  /** With a base: what it did with each file that the change adds or edits. */
  files?: { checked: string[]; notApplicable: string[]; notChecked: { file: string; reason: string }[] };
}

/** What `jig check --json` prints. */
export interface ProjectReport extends Report<ToolFinding> {
  ungraded: (Ungraded & { tool?: string })[];
  tools: ToolResult[];
}
