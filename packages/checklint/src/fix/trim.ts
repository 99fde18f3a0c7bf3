import type { AndOr, Pipeline, Redirection, Statement, SyntaxNode } from "unbash";
import { systemName } from "../commands/names.ts";
import { isFiller, nodesOf, parseShell, simpleCommand, type Parsed } from "../shell/syntax.ts";
import { valueOf } from "../shell/words.ts";

/** Filters that only shorten or copy what a command prints. `wc` or `jq` would be the point of their line. */
const VIEWERS = new Set(["tail", "head", "tee", "cat", "less", "more"]);

const SAYS_SUCCESS = /\b(ok|pass\w*|clean|success\w*|good|none|absent|gone|removed|skip\w*|no \w+)\b/i;
const SAYS_FAILURE = /\b(fail\w*|error|bad|still|leak\w*)\b/i;

/** Cuts from the end of a line whatever only prints or forces success, for as long as there is any. */
export function trimEnd({ text, script }: Parsed): string {
  const end = cutPoint(script.commands, text);
  return end === undefined || end >= text.length ? text : trimEnd(parseShell(text.slice(0, end).trimEnd()));
}

function cutPoint(statements: readonly Statement[], text: string): number | undefined {
  const last = statements.at(-1);
  if (last === undefined) return undefined;
  if (statements.length > 1 && isIdle(last)) return statements.at(-2)?.command.end;
  const { command } = last;
  if (text.slice(command.end).trim() !== "") return command.end;
  if (command.type !== "AndOr") return cutOutput(command);
  const arm = command.commands.at(-1);
  if (arm === undefined || !isIdle(arm)) return arm && cutOutput(arm);
  return expectsFailure(command, text) ? undefined : command.commands.at(-2)?.end;
}

/** `grep -q TODO f || echo clean` wants the command to fail, so the command alone would say the opposite. */
function expectsFailure({ commands, operators }: AndOr, text: string): boolean {
  return commands.slice(1).some((arm, index) => {
    const says = operators[index] === "||" ? SAYS_SUCCESS : SAYS_FAILURE;
    return isFiller(arm) && says.test(text.slice(arm.pos, arm.end).replace(/\bnot \w+/gi, ""));
  });
}

function cutOutput(node: Statement["command"]): number | undefined {
  if (node.type === "Pipeline") return node.commands.length > 1 ? cutViewer(node) : undefined;
  const last = simpleCommand(node)?.suffix.at(-1);
  return last?.type === "Redirect" && isHarmless(last) ? last.pos : undefined;
}

function cutViewer({ commands }: Pipeline): number | undefined {
  const last = simpleCommand(commands.at(-1));
  const isViewer = last?.name && VIEWERS.has(systemName(valueOf(last.name))) && last.redirects.every(isHarmless);
  return isViewer ? commands.at(-2)?.end : undefined;
}

/** Filler that writes no file and runs no other command. */
function isIdle(node: SyntaxNode): boolean {
  const acts = (part: SyntaxNode): boolean =>
    part.type === "CommandExpansion" || (part.type === "Redirect" && !isHarmless(part));
  return isFiller(node) && !nodesOf(node).some(acts);
}

function isHarmless(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect") return false;
  return redirect.operator === ">&" || (redirect.operator !== "<" && redirect.target?.value === "/dev/null");
}
