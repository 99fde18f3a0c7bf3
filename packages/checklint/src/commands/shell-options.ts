import type { CommandArgument } from "unbash";
import { valueOf } from "../shell/words.ts";
import { toolName } from "./names.ts";

const SHELLS = new Set(["sh", "bash", "dash", "ash", "ksh", "zsh"]);

interface Options {
  errexit?: boolean;
  pipefail?: boolean;
}

/** The script of `sh -c SCRIPT`, and the options that it starts with. */
export function readShellCall([program, ...args]: CommandArgument[]):
  { script: CommandArgument; options: Options } | undefined {
  if (program === undefined || !SHELLS.has(toolName(valueOf(program)))) return undefined;
  const { options, letters, operand } = readShellOptions(args);
  // `-n` only checks the syntax.
  return operand && letters.includes("c") && !letters.includes("n") ? { script: operand, options } : undefined;
}

/** Reads the arguments of `set` or of a shell, as in `-euo pipefail`. */
export function readShellOptions(args: CommandArgument[]): {
  options: Options;
  letters: string;
  operand: CommandArgument | undefined;
} {
  const options: Options = {};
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
