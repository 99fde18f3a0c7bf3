export interface Code {
  code: string;
  /** An `ungraded` code is no finding: it makes the exit code 2. */
  kind: "error" | "warning" | "ungraded";
  meaning: string;
}

const error = (code: string, meaning: string): Code => ({ code, kind: "error", meaning });
const ungraded = (code: string, meaning: string): Code => ({ code, kind: "ungraded", meaning });

export const CODES: readonly Code[] = [
  error("MISSING", "The entry has no `CHECK:` line of its own."),
  error("MULTIPLE", "It has several."),
  error("EMPTY", "Nothing follows `CHECK:`."),
  error("SYNTAX", "The line, or a script that it runs, is not valid shell."),
  error("METACHAR", "The line is not one bare command."),
  error("FALLBACK_ARM", "A last arm forces success: `|| true`, `; exit 0`, `|| echo failed`."),
  error("MASKED_FAILURE", "A pipe, `;`, `&` or a loop drops the status."),
  error("FORCED_EXIT", "A tool is told never to fail: `--exit-zero`."),
  error("TAUTOLOGY", "The result is constant."),
  { code: "WEAK_CHECK", kind: "warning", meaning: "The line can fail, but for less than it seems to." },
  error("RUN_FAILURE", "`--run`: the command exited non-zero."),
  error("NO_TESTS_RAN", "`--run`: it exited 0, but the test runner ran no test."),
  error("VACUOUS", "`--prove`: it passes without the change too."),
  ungraded("UNREADABLE", "No such file, or not text."),
  ungraded("TOO_LARGE", "The line is past a size limit."),
  ungraded("NOT_STARTED", "The program, script or test is not there, or is not executable."),
  ungraded("TIMEOUT", "The command ran past `--timeout`."),
  ungraded("INCONCLUSIVE", "`--prove`: it fails in a copy with or without the change."),
];

const CANNOT_FAIL = new Set(["FALLBACK_ARM", "MASKED_FAILURE", "FORCED_EXIT", "TAUTOLOGY"]);

/** Whether a code says that the exit status is no verdict. The others are about the line's shape, or about a run. */
export function meansCannotFail(code: string): boolean {
  return CANNOT_FAIL.has(code);
}

/** The name that a code's rule, test and page share. */
export function fileNameOf(code: string): string {
  return code.toLowerCase().replaceAll("_", "-");
}
