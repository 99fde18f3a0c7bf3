import type { Omission, Report } from "@jig/core/internal";

export interface CheckLine {
  /** What follows `CHECK:`, without the spaces or the decoration around it. It may be empty. */
  command: string;
  /** Counts from 1. */
  line: number;
}

export interface LintOptions {
  /** The harness runs the line in a shell, so compound commands are allowed. */
  shell?: boolean;
  /** Quoted metacharacters count too. It has no effect together with `shell`. */
  strict?: boolean;
  /** Where the line would run, and so where its package.json is. The working directory by default. */
  cwd?: string;
  /** The name that findings give as their `file`. */
  file?: string;
}

export interface RunOptions extends LintOptions {
  timeoutMs?: number;
  /** The command's whole environment. Ours by default. */
  env?: NodeJS.ProcessEnv;
}

export interface ProveOptions extends RunOptions {
  /** Globs of files, relative to `cwd`, that are copied from the work tree into the copy of the commit. */
  carry?: readonly string[];
}

/** `plans` are GSD's `<automated>` blocks. `ci` is GitHub workflows, GitLab jobs and package scripts. */
export type SourceKind = "plans" | "ci";

export interface ScanOptions extends Omit<LintOptions, "file"> {
  /** The commands to read besides CHECK lines. */
  also?: readonly SourceKind[];
  /** Gets paths relative to the scanned folder. By default, the `exclude` globs of that folder's settings. */
  isExcluded?: (path: string) => boolean;
}

/** One execution of a CHECK line. */
export interface Execution {
  command: string;
  file?: string;
  /** The work tree, a copy of `commit`, or that copy with the whole change in it. */
  where: "here" | "before" | "control";
  commit?: string;
  /** 128 plus the signal's number where a signal ended it. */
  exitCode: number;
  /** The end of stdout and stderr together. */
  output: string;
  /** The first failure that a well-known test runner reported. */
  failure?: string;
}

export interface RunReport extends Report {
  runs: Execution[];
}

export interface ScanReport extends Report {
  /** `withCheck` is `clean` plus `faulty`, plus any file that could not be graded. */
  scan: { withCheck: number; clean: number; faulty: number; skipped: number };
  /** With `also`: the commands that were found and could not be judged, such as those for PowerShell. */
  omissions?: Omission[];
}
