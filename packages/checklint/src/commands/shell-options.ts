import type { CommandArgument } from "unbash";
import { valueOf } from "../shell/words.ts";
import { toolName } from "./names.ts";

export const SHELLS = new Set(["sh", "bash", "dash", "ash", "ksh", "zsh"]);

export interface ShellOptions {
  errexit?: boolean;
  pipefail?: boolean;
}

interface ShellCall {
  script: CommandArgument;
  /** What comes before the script in its word, such as `--call=`. */
  prefix: string;
  options: ShellOptions;
}

/** The script of `sh -c SCRIPT` or `npx -c SCRIPT`, and the options that it starts with. */
export function readShellCall([program, ...args]: CommandArgument[]): ShellCall | undefined {
  const name = program ? toolName(valueOf(program)) : "";
  if (name === "npx") return readNpxCall(args);
  if (name === "npm" && args[0] && ["exec", "x"].includes(valueOf(args[0]))) return readNpxCall(args.slice(1));
  if (!SHELLS.has(name)) return undefined;
  const { options, letters, operand } = readShellOptions(args);
  // `-n` only checks the syntax.
  return operand && letters.includes("c") && !letters.includes("n")
    ? { script: operand, prefix: "", options }
    : undefined;
}

function readNpxCall(args: CommandArgument[]): ShellCall | undefined {
  const argv = args.map(valueOf);
  // In a workspace, the script would meet another package.json.
  if (argv.some((word) => /^(-ws?|--workspaces?)(=|$)/.test(word))) return undefined;
  for (let index = 0; index < argv.length; index++) {
    const word = argv[index] ?? "";
    const prefix = /^(-c|--call)=/.exec(word)?.[0] ?? "";
    const script = args[prefix ? index : index + 1];
    if (prefix || word === "-c" || word === "--call") return script && { script, prefix, options: {} };
    if (word === "-p" || word === "--package") index++;
    // From here on the flags are a tool's, as in `npx eslint -c FILE`.
    else if (word === "--" || !word.startsWith("-")) break;
  }
  return undefined;
}

/** Reads the arguments of `set` or of a shell, as in `-euo pipefail`. */
export function readShellOptions(args: CommandArgument[]): {
  options: ShellOptions;
  letters: string;
  operand: CommandArgument | undefined;
} {
  const options: ShellOptions = {};
  const pending = [...args];
  let letters = "";
  for (let word = pending.shift(); word !== undefined; word = pending.shift()) {
    const flag = valueOf(word);
    if (flag === "--") return { options, letters, operand: pending[0] };
    if (flag.startsWith("--")) continue;
    if (!/^[-+][a-zA-Z]+$/.test(flag)) return { options, letters, operand: word };
    const isOn = flag.startsWith("-");
    const named = /o/i.test(flag) ? pending.shift() : undefined;
    const name = named && valueOf(named);
    if (flag.includes("e") || name === "errexit") options.errexit = isOn;
    if (name === "pipefail") options.pipefail = isOn;
    if (isOn) letters += flag;
  }
  return { options, letters, operand: undefined };
}
