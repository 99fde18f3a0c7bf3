export { checkHealth } from "./check.ts";
export { detectLinters, findTools, type DetectedLinter, type ToolStatus } from "./detect.ts";
export type { HealthOptions } from "./options.ts";
export type { HealthFinding, HealthReport, Place, ProbeResult, ProjectResult } from "./report.ts";
export { parseSummary, type SummaryEntry } from "./summary/parse.ts";
export { healthView } from "./summary/write.ts";
