import { createReport, withScratchCopy, type Finding, type GateRequest, type ToolOutcome } from "@jig/core/internal";
import { fatesIn } from "./account.ts";
import { checkWiki } from "./check.ts";

/** Checks the wiki, and leaves out the faults that the base has too. */
export async function gateWiki({ root, folder, change }: GateRequest): Promise<ToolOutcome> {
  const report = await checkWiki({ root, wiki: folder });
  const fateOf = fatesIn(report, { root, wiki: folder });
  // After a stoppage nothing was checked, however old it is.
  if (report.findings.length === 0 || report.findings[0]?.code === "STOPPAGE") return { report, view: { root }, fateOf };
  const atBase = await withScratchCopy(root, { commit: change.base.commit, withGit: true }, (copy) =>
    checkWiki({ root: copy.cwd, wiki: folder }).catch(() => undefined),
  );
  const old = (atBase?.findings ?? []).map(nameOf);
  const findings = report.findings.filter((finding) => {
    const index = old.indexOf(nameOf(finding));
    return index < 0 || !old.splice(index, 1);
  });
  const count = report.findings.length - findings.length;
  const omissions =
    count > 0 ? [{ code: "OLD_FINDINGS", message: `faults that the base has too were not counted: ${count}` }] : [];
  return { report: { ...report, ...createReport(report.tool, { ...report, findings }) }, view: { root, omissions }, fateOf };
}

function nameOf({ code, file, message }: Finding): string {
  return JSON.stringify([code, file, message.replace(/\blines? \d+|\.\n[^]*/g, "")]);
}
