import { optionsFromSettings, scanFolder } from "@jig/checklint/internal";
import { plural } from "@jig/core/internal";
import type { Tool } from "../tool.ts";

export const checklint: Tool = {
  name: "checklint",

  async run({ root, settings }) {
    const report = await scanFolder(root, optionsFromSettings(settings.settings));
    const hasNothing = report.scan.withCheck === 0 && report.status === "clean";
    return hasNothing ? { skipped: `no CHECK line in ${plural(report.checked.files ?? 0, "file")}` } : { report };
  },
};
