import { describeFinding, plural, tally } from "@jig/core/internal";
import type { CheckRun } from "../check.ts";
import { reportLines } from "../model/counts.ts";
import type { WikiReport } from "../report.ts";
import { wikiLines } from "./outcome.ts";

export function problemLines({ findings }: WikiReport): string {
  return wikiLines(findings.map(describeFinding));
}

export function problemCounts({ findings }: WikiReport): string {
  const counts = tally(findings.map(({ code, severity }) => (severity === "error" ? code : `${code} (${severity})`)));
  return wikiLines(counts.map(([code, count]) => `${count} ${code}`));
}

/** What goes to stdout. It always ends with the total. */
export function reportText({ report, wiki, pages, notes }: CheckRun, isWhole: boolean): string {
  const marks = report.marks.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  return wikiLines([...(isWhole ? [...marks, ...reportLines(wiki, pages), ...notes] : []), total(report)]);
}

function total({ pages, problems, findings, ungraded }: WikiReport): string {
  const warnings = findings.filter(({ severity }) => severity === "warning").length;
  return [
    plural(pages, "page"),
    plural(problems.length, "problem"),
    ...(warnings > 0 ? [plural(warnings, "warning")] : []),
    ...(ungraded.length > 0 ? [`${ungraded.length} not graded`] : []),
  ].join(", ");
}
