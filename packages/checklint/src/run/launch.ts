import { homedir } from "node:os";
import { findProgram, withoutModelKeys } from "@jig/core/internal";
import { isNegated, parseShell, soleCommand } from "../shell/syntax.ts";
import { wordsOf } from "../shell/words.ts";
import { expandHome, expandWord } from "./glob.ts";

export interface Launch {
  argv: string[];
  env: NodeJS.ProcessEnv;
  /** The status is ours to invert, since no shell is there to do it. */
  inverts: boolean;
  /** A `!`, a pipe or a substitution keeps a missing program's status from the exit code. */
  hidesStatus: boolean;
  /** A `!` turns an error into a pass. */
  hasNegation: boolean;
}

/** Bash calls this for a program that it cannot find, whatever the line does with the status and with stderr. */
const NOTE_NOT_FOUND = `command_not_found_handle() { echo "bash: $1: command not found" >&2; echo "$1" >>"$JIG_NOT_FOUND"; return 127; }; `;

/** How to start a line that is statically clean. */
export function planLaunch(command: string, shell: boolean, cwd: string, given: NodeJS.ProcessEnv): Launch {
  const { script, nodes } = parseShell(command);
  const hidesStatus = nodes.some(({ type }) => ["Pipeline", "CommandExpansion", "ProcessSubstitution"].includes(type));
  // Without -v, Go says `ok` of a package whose tests were all skipped. A line that reads its own output is left alone.
  const isQuiet = hidesStatus || />/.test(command);
  const env: NodeJS.ProcessEnv = {
    ...withoutModelKeys(given),
    ...(!isQuiet && /\bgo test\b/.test(command) && { GOFLAGS: `${given.GOFLAGS ?? ""} -test.v`.trim() }),
  };
  const bare = shell ? undefined : soleCommand(script);
  if (bare === undefined) {
    // The line was judged by bash's rules, and may well use its `pipefail`.
    const program = findProgram("bash", env) ?? findProgram("bash") ?? "sh";
    const hasNegation = nodes.some((node) => node.type === "Pipeline" && isNegated(node));
    return {
      argv: [program, "-c", "--", NOTE_NOT_FOUND + command, "bash"],
      env,
      inverts: false,
      hidesStatus,
      hasNegation,
    };
  }
  const home = env.HOME ?? homedir();
  const variables: NodeJS.ProcessEnv = { ...env };
  for (const item of bare.command.prefix) {
    if (item.type !== "Assignment" || item.value.type !== "Word") continue;
    variables[item.name] = (item.append ? (variables[item.name] ?? "") : "") + expandHome(item.value, home);
  }
  const argv = wordsOf(bare.command).flatMap((word) => expandWord(word, cwd, home));
  return { argv, env: variables, inverts: bare.isNegated, hidesStatus: false, hasNegation: bare.isNegated };
}
