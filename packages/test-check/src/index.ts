export { diffTests } from "./diff/diff.ts";
export type { ChangeOptions, ProveOptions, TestOptions } from "./place.ts";
export { proveChange } from "./prove/prove.ts";
export type { MutantCounts, TestFinding, TestReport } from "./report.ts";
export { detectRunners, runTests, type RunOptions } from "./run/run.ts";
export { testView } from "./view.ts";
