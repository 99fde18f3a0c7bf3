import type { ToolResult } from "@jig/core/internal";
import type { HealthReport } from "./report.ts";
import { rulingOf } from "./summary/ruling.ts";
import { healthView } from "./summary/write.ts";

export type HealthResult = ToolResult & { report: HealthReport };

/** A report as the rest of jig takes it. */
export function resultOf(report: HealthReport, root: string): HealthResult {
  return { report, view: healthView(report, root), ruling: rulingOf(report) };
}
