import { misuse, present } from "@jig/core/internal";
import { runChecks } from "../check.ts";
import { problemCounts, problemLines, reportText } from "./check-view.ts";
import { parseCommand, type WikiCommand } from "./command.ts";

export const command: WikiCommand = {
  help: `Problems go to stderr; the claims marked {missing}, the report and the total go to stdout.

  PAGE       report only on these pages, named by id or by file
  --summary  count the problems by code instead of listing them

Exit codes: 0 no problem, 1 any problem or a stoppage, 2 misuse or no wiki.

Examples:
  wiki check
  wiki check invoices docs/wiki/pages/index.md
  wiki check --format summary | review wiki --summary-file -`,

  async run(args) {
    const { flags, positionals, format, place } = parseCommand("check", args, { summary: { type: "boolean" } });
    if (flags.summary && format !== "text") throw misuse(`--summary contradicts ${format} output`, "Give one of them.");
    const run = await runChecks(place, positionals);
    const output = present(run.report, format, { root: place.root, text: () => reportText(run, !flags.summary) });
    if (format !== "text") return output;
    const problems = flags.summary ? problemCounts(run.report) : problemLines(run.report);
    return { ...output, stderr: [problems, output.stderr].filter(Boolean).join("\n") };
  },
};
