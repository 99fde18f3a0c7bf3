import { compareText } from "../text/text.ts";

/** Only `error` decides the exit code. */
export type Severity = "error" | "warning" | "advisory";

export interface Finding {
  code: string;
  severity: Severity;
  message: string;
  /** Relative to the checked root, with `/`. */
  file?: string;
  /** Lines and columns count from 1. */
  line?: number;
  column?: number;
  endLine?: number;
  /** A safe replacement, or the command that mends the fault. */
  fix?: string;
}

export function isError({ severity }: Finding): boolean {
  return severity === "error";
}

export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.file ?? "", b.file ?? "") ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareText(a.code, b.code) ||
    compareText(a.message, b.message)
  );
}

/** `file:line`, `file`, or nothing. */
export function placeOf({ file, line }: Pick<Finding, "file" | "line">): string {
  if (file === undefined) return "";
  return line === undefined ? file : `${file}:${line}`;
}
