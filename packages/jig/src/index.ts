export { checkProject, type CheckOptions } from "./check/check.ts";
export type { ProjectReport, ToolFinding, ToolResult } from "./check/report.ts";
export { examine } from "./doctor/doctor.ts";
export type { Item } from "./doctor/item.ts";
export { answerHook } from "./hook/answer.ts";
export { initProject, type InitOptions, type InitResult } from "./init/init.ts";
