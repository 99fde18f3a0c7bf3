export { meansCannotFail } from "./codes.ts";
export { findCheckLines } from "./entry/find.ts";
export { lintEntry } from "./lint.ts";
export { optionsFromSettings } from "./options.ts";
export { proveEntry } from "./prove/prove-entry.ts";
export { runEntry } from "./run/run-entry.ts";
export { scanFolder } from "./scan/scan.ts";
export type {
  CheckLine,
  Execution,
  LintOptions,
  ProveOptions,
  RunOptions,
  RunReport,
  ScanOptions,
  ScanReport,
} from "./types.ts";
