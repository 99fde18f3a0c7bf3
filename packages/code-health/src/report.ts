import type { Finding, Report } from "@jig/core/internal";

export interface Place {
  file: string;
  line: number;
  endLine: number;
}

/** A finding as a tool gives it. */
export interface ToolFinding extends Finding {
  /** Of a complex function: its name, and the measure that `code` names. */
  complexity?: { function: string; score: number; limit: number };
  /** Of duplicated code: every copy, and how many pairs the detector counted among them. */
  duplication?: { copies: Place[]; clones: number };
}

export interface HealthFinding extends ToolFinding {
  /** The linter, as `detect` prints it, or the probe that found it. */
  source: string;
  /** The project's folder, relative to the checked root, which is `.`. */
  project: string;
  /** Set on a probe's error or warning, to tell it from a linter's. */
  fromProbe?: true;
}

export interface ProjectResult {
  path: string;
  /** `override` where `.jig/lint-command` decides. */
  ecosystem: string;
  /** As `detect` prints it. */
  linter: string;
  /** `skipped`: one of several projects, which has no file to lint. */
  status: "clean" | "findings" | "ungraded" | "skipped";
  checked: Record<string, number>;
  errors: number;
  warnings: number;
  /** With a base: the findings that it had already. They are not among the errors and warnings. */
  old?: number;
}

export interface ProbeResult {
  name: string;
  project: string;
  status: "measured" | "skipped" | "not-applicable";
  /** Why it was not measured, and what to do about it. */
  reason?: string;
  advice?: string;
  /** With a base: findings that were left out because the change does not touch their files. */
  elsewhere?: number;
  /** The share of all lines that are duplicated. */
  percent?: number;
}

export interface HealthReport extends Report<HealthFinding> {
  projects: ProjectResult[];
  probes: ProbeResult[];
  /** Projects below the target that this run was not asked to check. */
  unchecked: { path: string; ecosystem: string }[];
  /** Why no linter ran, for each part that has none. */
  notLinted?: string[];
  /** The source files that no rule looked at: those of the change, where there is a base. */
  notChecked?: { file: string; reason: string }[];
  /** How the run differs from the project's own way to lint. */
  differences?: string[];
  /** Source files that a sparse checkout left out, where there are any. */
  notCheckedOut?: string[];
  base?: { ref: string; commit: string; old: HealthFinding[] };
}

export const TOOL = "code-health";

export function isFromProbe({ severity, fromProbe }: HealthFinding): boolean {
  return severity === "advisory" || fromProbe === true;
}
