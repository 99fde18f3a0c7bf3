import { decodeText, misuse, parseArguments, readStdin, readText, showProgress } from "@jig/core/internal";
import { REVIEWER_FLAGS, reviewerOptions } from "@jig/review/flags";
import { gateBranch } from "../gate/gate.ts";
import type { GateOptions } from "../gate/options.ts";
import { showGate } from "../gate/show.ts";
import { folderArgument, type Subcommand } from "./subcommand.ts";

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean" } as const;
const FLAGS = {
  ...REVIEWER_FLAGS,
  base: TEXT,
  intent: TEXT,
  spec: TEXT,
  "no-review": SWITCH,
  out: TEXT,
  reports: TEXT,
  force: SWITCH,
};

export const command: Subcommand = {
  help: `Usage: jig gate [DIR] [options]

Gives one verdict on a branch: its tests, its lint, its checks and its docs, and a model's review where there is one.
Only problems that the change introduced count. It needs no spec or settings, and writes no file of its own.

  --base REF        compare with REF (default: the branch that this one will be merged into)
  --intent FILE|-   what the change is for, in addition to its commit messages
  --spec PATH       a Markdown file or folder with the criteria to meet
  --no-review       ask no model
  --out DIR         write the tools' reports and the verdict there
  --reports DIR     take the tools' reports from there, and run none of the branch's code
  --force           run everything again, whatever an earlier run found
  --reviewer NAME, --reviewer-command CMD, --model ID, --no-second-look,
  --max-turns N, --max-tokens N, --timeout SECONDS     as for \`review\`
  --format text|summary|json|sarif|github, --json

Exit codes: 0 nothing blocks, 1 something does, 2 a tool broke, or none applies to the project.

Examples:
  jig gate
  jig gate --base main --spec docs/export.md --reviewer claude`,

  async run(args) {
    const { flags, positionals, format } = parseArguments("jig gate", args, FLAGS);
    const folder = folderArgument("gate", positionals);
    const blank = (["base", "intent", "spec", "out", "reports"] as const).find((name) => flags[name] === "");
    if (blank) throw misuse(`--${blank} is empty`, "Give it a value, or leave it out.");
    const { base, spec, out, reports, force } = flags;
    const options: GateOptions = {
      ...reviewerOptions(flags),
      ...{ base, spec, out, reports, force },
      intent:
        flags.intent === undefined
          ? undefined
          : flags.intent === "-"
            ? (decodeText(await readStdin()) ?? "")
            : readText(flags.intent),
      review: flags["no-review"] ? false : undefined,
      onProgress: (step) => showProgress(`jig gate: ${step}`),
    };
    return showGate(gateBranch(folder, options), folder, format, options);
  },
};
