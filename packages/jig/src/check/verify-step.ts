import type { Change, Tool, ToolOutcome } from "@jig/core/internal";
import { findProject, verifyChange, verifyView } from "@jig/workflow/internal";

/** `workflow verify` runs beside the tools. It is none itself: it judges their evidence, and has no pass of its own. */
export const verifyStep: Pick<Tool, "name" | "run" | "absent"> = {
  name: "workflow",
  absent: "NO_SPECS",
  run: ({ root, change }) => verifySlices(root, change, false),
};

export async function verifySlices(
  root: string,
  change: Change | undefined,
  runsChecks: boolean,
): Promise<ToolOutcome> {
  if (findProject(root).root !== root) return { skipped: "this is not the top of the project, where specs are kept" };
  const { report } = await verifyChange(root, change, runsChecks);
  const { checked, findings, ungraded } = report;
  if (Object.values(checked).some(Boolean) || findings.length > 0 || ungraded.length > 0) {
    return { report, view: verifyView(report, root) };
  }
  return { skipped: `no slice has passed a gate${change ? ` since ${change.base.name}` : ""}` };
}
