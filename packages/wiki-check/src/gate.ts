import { createReport, exclusionTest, withScratchCopy, type GateRequest, type ToolOutcome } from "@jig/core/internal";
import { fatesIn } from "./account.ts";
import { checkWikiExcluding } from "./check.ts";
import { findLoosenings } from "./loosening.ts";
import { locate } from "./model/place.ts";
import { withoutOldFindings } from "./old-findings.ts";
import type { WikiReport } from "./report.ts";

/** Checks the wiki, and leaves out the faults that the base has too. */
export async function gateWiki({ root, folder, change, settings }: GateRequest): Promise<ToolOutcome> {
  const isExcluded = await exclusionTest(settings, root);
  const report = await checkWikiExcluding({ root, wiki: folder }, isExcluded);
  const fateOf = fatesIn(report, { root, wiki: folder });
  // After a stoppage nothing was checked, however old it is.
  if (report.findings[0]?.code === "STOPPAGE") return { report, view: { root }, fateOf };
  const checkBase = (): Promise<WikiReport | undefined> =>
    withScratchCopy(root, { commit: change.base.commit, withGit: true }, (copy) =>
      checkWikiExcluding({ root: copy.cwd, wiki: folder }, isExcluded).catch(() => undefined),
    );
  const atBase = report.findings.length > 0 ? await checkBase() : undefined;
  const fresh = withoutOldFindings(report.findings, atBase?.findings ?? []);
  const count = report.findings.length - fresh.length;
  const findings = [...fresh, ...(await findLoosenings(locate({ root, wiki: folder }), change))];
  const omissions =
    count > 0 ? [{ code: "OLD_FINDINGS", message: `faults that the base has too were not counted: ${count}` }] : [];
  return {
    report: { ...report, ...createReport(report.tool, { ...report, findings }) },
    view: { root, omissions },
    fateOf,
  };
}
