import { describeUngraded } from "../report/describe.ts";
import type { View } from "../report/format.ts";
import { FORMATTERS, type Format } from "../report/formats/index.ts";
import { EXIT, type ExitCode, type Report } from "../report/report.ts";

/** What a command has to say. `runCli` prints it and sets the exit code. */
export interface Output {
  stdout?: string;
  stderr?: string;
  exitCode: ExitCode;
}

/** A report in the chosen format, with a line on stderr for each part that could not be graded. */
export function present(report: Report, format: Format, view: View = {}): Output {
  return {
    stdout: FORMATTERS[format](report, view),
    stderr: report.ungraded.map((entry) => describeUngraded(report.tool, entry)).join("\n"),
    exitCode: EXIT[report.status],
  };
}
