import { oneLine } from "@jig/core/internal";
import { meansCannotFail } from "./codes.ts";
import { lintEntry } from "./lint.ts";

/** What to tell an agent whose final message has a CHECK line that cannot fail. */
export function judgeMessage(message: string, cwd: string | undefined): string | undefined {
  // We do not know whether the harness uses a shell, so the line's shape is not held against it.
  const faults = lintEntry(message, { shell: true, cwd }).findings.filter(({ code }) => meansCannotFail(code));
  if (faults.length === 0) return undefined;
  return [
    "jig: the exit code of the CHECK line in your message is no verdict on the work.",
    ...faults.map(
      ({ code, message, fix }) => oneLine(`${code}: ${message}`) + (fix ? `\nUse instead: CHECK: ${oneLine(fix)}` : ""),
    ),
    "Run a command that fails when the work is wrong, and end with that line and its true result.",
  ].join("\n");
}
