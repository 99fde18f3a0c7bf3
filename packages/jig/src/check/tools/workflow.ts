import { findProject, verify } from "@jig/workflow/internal";
import type { Tool } from "../tool.ts";

export const workflow: Tool = {
  name: "workflow",
  absent: "NO_SPECS",

  async run({ root, base }) {
    if (findProject(root).root !== root) return { skipped: "this is not the top of the project, where specs are kept" };
    const report = await verify(root, { base });
    const { checked, findings, ungraded } = report;
    if (Object.values(checked).some(Boolean) || findings.length > 0 || ungraded.length > 0) return { report };
    return { skipped: base === undefined ? "no slice has passed a gate" : `no slice has passed a gate since ${base}` };
  },
};
