import type { ReviewerOptions } from "@jig/review/internal";

/** Paths are relative to the working directory. */
export interface GateOptions extends Omit<ReviewerOptions, "onProgress"> {
  /** By default, the branch that this one goes into. */
  base?: string;
  /** What the change is for, beside its commit messages. */
  intent?: string;
  /** A Markdown file or a folder that holds the criteria. */
  spec?: string;
  /** With `false`, no model is asked, and `gate.require_model` is left to a later run. */
  review?: boolean;
  /** A folder for the tools' reports, the reviews and the verdict. */
  out?: string;
  /** A folder that an earlier run had as `out`. Its reports stand in for the tools, and none of the branch's code runs. */
  reports?: string;
  /** Recalls nothing. */
  force?: boolean;
  /** Tries no mutants. */
  isQuick?: boolean;
  /** @internal What `jig ci` has always done: its linter runs whatever the settings say, and it heeds two variables. */
  ci?: { wiki?: string; runsChecks: boolean };
  /** Hears what is being done, in a few words. */
  onProgress?: (step: string) => void;
}
