import { createReport, oneLine, parseArguments, present } from "@jig/core/internal";
import { HOST_NAMES, initProject, type InitResult } from "../init/init.ts";
import { folderArgument, type Subcommand } from "./subcommand.ts";

const FLAGS = {
  host: { type: "string", multiple: true },
  hooks: { type: "boolean" },
  source: { type: "string" },
} as const;

export const command: Subcommand = {
  help: `Usage: jig init [DIR] [--host HOST]… [--hooks] [--source URL] [--json]

Writes the settings, the specs' board and a CI workflow. A file that exists is kept as it is, and for the settings it
prints the lines to add. DIR is by default the top of the project that you are in.

  --host HOST   also copy the skills for an agent host: ${HOST_NAMES.join(", ")}
  --hooks       add \`jig hook --verify\` to each host's hook file, so that the gate runs whenever the agent stops
  --source URL  the git URL that CI installs jig from (default: the repository variable JIG_SOURCE)

Examples:
  jig init
  jig init --host claude --host codex --hooks`,

  async run(args) {
    const { flags, positionals, format } = parseArguments("jig init", args, FLAGS);
    const folder = positionals.length > 0 ? folderArgument("init", positionals) : undefined;
    const result = await initProject(folder, { hosts: flags.host, hooks: flags.hooks, source: flags.source });
    const report = {
      ...createReport("jig", {
        checked: { files: result.created.length + result.updated.length + result.kept.length },
      }),
      ...result,
    };
    const text = (): string => describe(result);
    return present(report, format, { text, summary: text });
  },
};

function describe({ created, updated, kept, notes }: InitResult): string {
  return [
    ...created.map((file) => oneLine(`created ${file}`)),
    ...updated.map((file) => oneLine(`updated ${file}, which now has the hook`)),
    ...kept.map((file) => oneLine(`kept    ${file}, which exists`)),
    "",
    ...notes,
    "Next: `jig gate` judges your branch, and `jig doctor` lists the tools that it will use.",
  ].join("\n");
}
