import type { Fate, ToolResult } from "@jig/core/internal";
import { fateIn } from "./account.ts";
import type { HealthReport } from "./report.ts";
import { rulingOf } from "./summary/ruling.ts";
import { healthView } from "./summary/write.ts";

export type HealthResult = ToolResult & { report: HealthReport; fateOf: (path: string) => Fate };

/** A report as the rest of jig takes it. */
export function resultOf(report: HealthReport, root: string): HealthResult {
  return { report, view: healthView(report, root), ruling: rulingOf(report), fateOf: (path) => fateIn(report, path) };
}
