import { createReport, oneLine, parseArguments, present } from "@jig/core/internal";
import { initProject, type InitResult } from "../init/init.ts";
import { folderArgument, type Subcommand } from "./subcommand.ts";

const FLAGS = { host: { type: "string", multiple: true }, source: { type: "string" } } as const;

export const command: Subcommand = {
  help: `Usage: jig init [DIR] [--host claude|codex|copilot]… [--source URL] [--json]

Writes the settings, the specs' board and a CI workflow. A file that exists is kept as it is.
DIR is by default the top of the project that you are in.

  --host HOST   also copy the skills to that agent host's folder
  --source URL  the git URL that CI installs jig from (default: the repository variable JIG_SOURCE)

Examples:
  jig init
  jig init --host claude --host codex`,

  async run(args) {
    const { flags, positionals, format } = parseArguments("jig init", args, FLAGS);
    const folder = positionals.length > 0 ? folderArgument("init", positionals) : undefined;
    const result = await initProject(folder, { hosts: flags.host, source: flags.source });
    const report = {
      ...createReport("jig", { checked: { files: result.created.length + result.kept.length } }),
      ...result,
    };
    const text = (): string => describe(result);
    return present(report, format, { text, summary: text });
  },
};

function describe({ created, kept, notes }: InitResult): string {
  return [
    ...created.map((file) => oneLine(`created ${file}`)),
    ...kept.map((file) => oneLine(`kept    ${file}, which exists`)),
    "",
    ...notes,
    "Next: `jig doctor` says what is at hand, and `workflow new <slug>` starts a spec.",
  ].join("\n");
}
