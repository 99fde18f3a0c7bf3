import { describeOutcome, describeUngraded } from "../describe.ts";
import { pathForHost, type Formatter } from "../format.ts";
import type { Finding } from "../finding.ts";

const COMMAND = { error: "error", warning: "warning", advisory: "notice" } as const;

/** GitHub workflow commands: one annotation for each finding. A step shows only ten, so the gravest come first. */
export const github: Formatter = (report, view) => {
  const annotations = report.findings
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ severity, code, message, fix, file, line, column, endLine }) =>
      annotation(COMMAND[severity], fix === undefined ? message : `${message}\nFix: ${fix}`, {
        file: file && pathForHost(file, view),
        line,
        col: column,
        endLine,
        title: `${report.tool} ${code}`,
      }),
    );
  const failures = report.ungraded.map((entry) =>
    annotation("error", describeUngraded(report.tool, entry), { title: `${report.tool} ${entry.code}` }),
  );
  const omissions = (view.omissions ?? []).map(({ code, message }) =>
    annotation("warning", message, { title: `${report.tool} ${code}` }),
  );
  const outcome = describeOutcome(report) + (omissions.length > 0 ? `; ${omissions.length} not measured` : "");
  return [...failures, ...annotations, ...omissions, outcome].join("\n");
};

function rankOf({ severity, code }: Finding): number {
  return severity === "error" && code === "BLOCKER" ? -1 : Object.keys(COMMAND).indexOf(severity);
}

function annotation(command: string, message: string, properties: Record<string, string | number | undefined>): string {
  const list = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  return `::${command} ${list.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
