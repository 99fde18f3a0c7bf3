import { parseArguments, present, showProgress } from "@jig/core/internal";
import { checkProject } from "../check/check.ts";
import { checkView } from "../check/view.ts";
import { folderArgument, type Subcommand } from "./subcommand.ts";

export const command: Subcommand = {
  help: `Usage: jig check [DIR] [--base REF] [--format text|summary|json|sarif|github]

Runs code-health, checklint --scan, wiki check and workflow verify side by side, each where it applies,
and gives one report. It changes no file, runs no CHECK line and asks no model.

  --base REF  fail only on the findings and the slices that changed since REF

Exit codes: 0 all clean, 1 a fault, 2 a tool could not grade, or none applies.

Examples:
  jig check
  jig check ../shop --base main --json`,

  async run(args) {
    const { flags, positionals, format } = parseArguments("jig check", args, { base: { type: "string" } });
    const folder = folderArgument("check", positionals);
    const onProgress = (running: string[]): void => showProgress(`running ${running.join(", ")}`);
    const report = await checkProject(folder, { base: flags.base, onProgress });
    return present(report, format, checkView(report, folder));
  },
};
