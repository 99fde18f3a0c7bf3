import { createReport, misuse, oneLine, parseArguments, present, showProgress } from "@jig/core/internal";
import { findProject } from "@jig/workflow/internal";
import { waiveFinding } from "../gate/waive.ts";
import type { Subcommand } from "./subcommand.ts";

export const command: Subcommand = {
  help: `Usage: jig waive ID --reason TEXT [--base REF] [--json]

Lets one error of \`jig gate\` pass. It writes .jig/waivers/ID.md, and every report shows the waiver.
The waiver lasts until the code in question changes, or the branch is merged. Expired waivers are removed.
A person decides this, so an agent should ask its user.

Example:
  jig waive 3f9a01c2 --reason "The --legacy option is removed on purpose."`,

  async run(args) {
    const { flags, positionals, format } = parseArguments("jig waive", args, {
      reason: { type: "string" },
      base: { type: "string" },
    });
    const [id, extra] = positionals;
    if (id === undefined || extra !== undefined)
      throw misuse("jig waive takes one finding's id", "`jig gate` shows each id in brackets.");
    const options = { id, reason: flags.reason ?? "", base: flags.base, onProgress: showProgress };
    const { file, waiver, removed } = await waiveFinding(findProject().root, options);
    const text = (): string =>
      [
        `waived ${waiver.finding}, ${waiver.tool} ${waiver.code} → ${file}; commit it with the change`,
        ...removed.map((spent) => `removed the expired waiver ${spent}`),
      ]
        .map(oneLine)
        .join("\n");
    const report = { ...createReport("jig waive", { checked: { waivers: 1 } }), file, waiver, removed };
    return present(report, format, { text, summary: text });
  },
};
