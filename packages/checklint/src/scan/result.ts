import type { Finding, Omission, Ungraded } from "@jig/core/internal";

/** What a finding is known by from one version of a project to the next. It holds no line number. */
export interface Mark {
  /** The same wherever the command is moved, and whatever its step is called. */
  exact: string;
  /** The same while the command stays in its place, though its arguments change. */
  loose?: string;
}

/** A finding about several commands, such as those of one job, has a mark for each. */
export interface Marked {
  finding: Finding;
  marks: Mark[];
}

/** What one file holds. */
export interface FileResult {
  /** How many commands were judged. */
  commands: number;
  findings: Marked[];
  ungraded: Ungraded[];
  omissions: Omission[];
}

export function result(parts: Partial<FileResult> = {}): FileResult {
  return { commands: 0, findings: [], ungraded: [], omissions: [], ...parts };
}

export function combine(results: readonly FileResult[]): FileResult {
  return {
    commands: results.reduce((sum, { commands }) => sum + commands, 0),
    findings: results.flatMap(({ findings }) => findings),
    ungraded: results.flatMap(({ ungraded }) => ungraded),
    omissions: results.flatMap(({ omissions }) => omissions),
  };
}

export function notChecked(file: string, line: number, reason: string): FileResult {
  return result({ omissions: [{ code: "NOT_CHECKED", message: `${file}:${line}: ${reason}` }] });
}

/** For a finding whose message quotes its command, or whose command says all there is to say. */
export function markByText(finding: Finding, command = ""): Marked {
  const { code, message } = finding;
  // MULTIPLE speaks of the entry as a whole.
  const text = code === "MULTIPLE" ? "" : `${message} ${command}`;
  return { finding, marks: [{ exact: `${code} ${text.replace(/\s+/g, " ")}` }] };
}
