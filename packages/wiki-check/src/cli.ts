import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { misuse, requestedFormat, suggest, type Command, type Output } from "@jig/core/internal";
import { PLACE_FLAGS } from "./commands/command.ts";
import { COMMANDS, type CommandEntry } from "./commands/index.ts";
import { stopped } from "./commands/outcome.ts";
import { Stoppage } from "./model/stoppage.ts";

const SHARED_FLAGS = `Every command takes, before or after its name:
  --root DIR       the project (default: the working directory)
  --wiki DIR       the wiki (default: <root>/docs/wiki)
  --format FORMAT  text, summary, json, sarif or github; --json is short for json`;

export const cli: Command = { name: "wiki", help, run };

async function run(args: string[]): Promise<Output> {
  const { name = "serve", rest, root } = splitCommand(args);
  const { command } = await entryOf(name).load();
  try {
    return await command.run(rest);
  } catch (error) {
    if (error instanceof Stoppage) return stopped(requestedFormat(args), error, root);
    throw error;
  }
}

async function help(args: string[]): Promise<string> {
  const { name } = splitCommand(args);
  if (name === undefined) return overview();
  const { takes, summary, load } = entryOf(name);
  const { command } = await load();
  return [`Usage: wiki ${name} ${takes}`.trimEnd(), summary, command.help.trim(), SHARED_FLAGS].join("\n\n");
}

function overview(): string {
  const commands = Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return `Usage: wiki [COMMAND] [OPTIONS]

Checks a wiki whose sentences cite the code, and builds its site. With no command, it serves the site.

${commands.join("\n")}

${SHARED_FLAGS}

Exit codes: 0 sound, 1 a fault, 2 could not grade (misuse, or no wiki).

Examples:
  wiki init
  wiki check
  wiki check --help`;
}

/** The command is the first argument that is neither a flag nor a flag's value. */
function splitCommand(args: string[]): { name?: string; rest: string[]; root: string } {
  const options = {
    ...PLACE_FLAGS,
    format: { type: "string" },
    port: { type: "string" },
    base: { type: "string" },
  } as const;
  const { tokens, values } = parseArgs({ args, options, strict: false, tokens: true });
  const first = tokens.find((token) => token.kind === "positional");
  const root = resolve(typeof values.root === "string" ? values.root : ".");
  return { name: first?.value, rest: first ? args.toSpliced(first.index, 1) : args, root };
}

function entryOf(name: string): CommandEntry {
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw misuse(`unknown command "${name}"`, suggest(name, Object.keys(COMMANDS)));
  return entry;
}
