import { misuse, suggest, type Command } from "@jig/core/internal";
import type { Subcommand } from "./commands/subcommand.ts";
import { OTHER_COMMANDS } from "./other-commands.ts";

const OWN_COMMANDS: Record<string, { summary: string; load: () => Promise<{ command: Subcommand }> }> = {
  gate: { summary: "give one verdict on a branch", load: () => import("./commands/gate.ts") },
  waive: { summary: "let one error of the gate pass, and record why", load: () => import("./commands/waive.ts") },
  check: { summary: "run every tool that applies to a project", load: () => import("./commands/check.ts") },
  ci: { summary: "gate a push or a pull request, as ci/gate.sh does", load: () => import("./commands/ci.ts") },
  init: { summary: "set a repository up, keeping the files that it has", load: () => import("./commands/init.ts") },
  doctor: { summary: "list the tools and reviewers that are available", load: () => import("./commands/doctor.ts") },
  hook: { summary: "answer an agent host's hook event", load: () => import("./commands/hook.ts") },
};

export const jig: Command = {
  name: "jig",

  async help([name = ""]) {
    const own = find(name);
    return own ? (await own.load()).command.help : overview();
  },

  async run([name, ...args]) {
    if (name === undefined || name.startsWith("-"))
      throw misuse("no command was given", "Try `jig gate`, or see `jig --help`.");
    const own = find(name);
    if (own) return (await own.load()).command.run(args);
    throw misuse(`unknown command "${name}"`, suggest(name, Object.keys({ ...OWN_COMMANDS, ...OTHER_COMMANDS })));
  },
};

function find(name: string): (typeof OWN_COMMANDS)[string] | undefined {
  return Object.hasOwn(OWN_COMMANDS, name) ? OWN_COMMANDS[name] : undefined;
}

function overview(): string {
  const row = (name: string, summary: string): string => `  ${name.padEnd(13)}${summary}`;
  return `Usage: jig <command> [arguments]

Tests a coding agent's claims: the tests pass, the docs are true, the code is clean.

${Object.entries(OWN_COMMANDS)
  .map(([name, { summary }]) => row(name, summary))
  .join("\n")}

${Object.entries(OTHER_COMMANDS)
  .map(([name, summary]) => row(name, summary))
  .join("\n")}

Exit codes: 0 graded and clean, 1 graded with a fault, 2 could not grade.

Examples:
  jig gate
  jig init --host claude --hooks
  jig review --help`;
}
