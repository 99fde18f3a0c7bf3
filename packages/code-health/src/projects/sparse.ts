import { createReport, listSome } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import type { HealthReport } from "../report.ts";

/** No linter reads what a sparse checkout left out. Such source is named, and where it is in the change there is no verdict. */
export function withSparseFiles(report: HealthReport, absent: string[], changed?: ReadonlySet<string>): HealthReport {
  const lintsAnything = report.projects.some(({ ecosystem }) => ecosystem === "override");
  const notCheckedOut = absent.filter((path) => lintsAnything || ECOSYSTEMS.some(({ sources }) => sources.test(path)));
  if (notCheckedOut.length === 0) return report;
  const missed = notCheckedOut.filter((path) => changed?.has(path));
  const failure = {
    code: "NOT_CHECKED_OUT",
    cause: `the change holds ${listSome(missed, 3)}, outside the sparse checkout`,
    advice: "Add its folder with `git sparse-checkout add`.",
  };
  const ungraded = missed.length > 0 ? [...report.ungraded, failure] : report.ungraded;
  return { ...report, ...createReport(report.tool, { ...report, ungraded }), notCheckedOut };
}
