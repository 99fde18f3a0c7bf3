import { misuse, present } from "@jig/core/internal";
import { problemCounts, problemLines, reportText } from "./check-view.ts";
import { parseCommand, type WikiCommand } from "./command.ts";

const FLAGS = { summary: { type: "boolean" }, plain: { type: "boolean" }, base: { type: "string" } } as const;

export const command: WikiCommand = {
  help: `Problems go to stderr; the claims marked {missing}, the report and the total go to stdout.

  PAGE        report only on these pages, named by id or by file
  --summary   count the problems by code instead of listing them
  --plain     check any Markdown files or folders as they are, with no wiki (default: docs.include)
  --base REF  with --plain: report only what the change since REF made untrue

Exit codes: 0 no problem, 1 any problem or a stoppage, 2 misuse or no wiki.

Examples:
  wiki check
  wiki check invoices docs/wiki/pages/index.md
  wiki check --plain README.md docs --base main
  wiki check --format summary | review wiki --summary-file -`,

  async run(args) {
    const { flags, positionals, format, place } = parseCommand("check", args, FLAGS);
    if (flags.summary && format !== "text") throw misuse(`--summary contradicts ${format} output`, "Give one of them.");
    if (flags.plain) return (await import("./check-plain.ts")).checkPlain(place, positionals, { ...flags, format });
    if (flags.base !== undefined)
      throw misuse("--base needs --plain", "For a wiki, `jig gate` counts only new faults.");
    const { runChecks } = await import("../check.ts");
    const run = await runChecks(place, positionals);
    const output = present(run.report, format, { root: place.root, text: () => reportText(run, !flags.summary) });
    if (format !== "text") return output;
    const problems = flags.summary ? problemCounts(run.report) : problemLines(run.report);
    return { ...output, stderr: [problems, output.stderr].filter(Boolean).join("\n") };
  },
};
