import { checkHealth, healthView } from "@jig/code-health/internal";
import { meansManyProjects } from "../../folder.ts";
import type { Tool } from "../tool.ts";

export const codeHealth: Tool = {
  name: "code-health",

  async run({ root, base }) {
    let report = await checkHealth(root, { base });
    if (report.ungraded.some(meansManyProjects)) report = await checkHealth(root, { base, all: true });
    if (report.ungraded[0]?.code === "NO_ECOSYSTEM")
      return { skipped: "no recognized ecosystem, and no .jig/lint-command" };
    const { summary, omissions } = healthView(report);
    return { report, summary: summary?.(), omissions };
  },
};
