import type { Assignment, CommandArgument, Statement, SyntaxNode } from "unbash";
import { isAssignment, isFiller, simpleCommand } from "../shell/syntax.ts";
import { isStatic, valueOf, variableOf } from "../shell/words.ts";
import type { Scope } from "./scope.ts";
import { withShell, type State, type Status } from "./state.ts";

const JUDGES = new Set(["exit", "return", "test", "["]);

/** The number that a word stands for: a literal, `$?`, or a variable that holds one of them. */
export function numberOf(word: CommandArgument, { status, shell }: State): Status | undefined {
  if (isStatic(word)) return /^\d{1,9}$/.test(valueOf(word)) ? { code: Number(valueOf(word)) } : undefined;
  const name = variableOf(word) ?? "";
  return name === "?" ? status : Object.hasOwn(shell.numbers, name) ? shell.numbers[name] : undefined;
}

/** Follows `rc=$?`, `failed=1` and `pid=$!`. Any other value makes the variable unknown. */
export function assign({ name, value, append, index }: Assignment, before: State, scope: Scope): State {
  const state = forget(before, [name]);
  if (value.type !== "Word" || append || index) return state;
  const { numbers, pids } = state.shell;
  const job = before.shell.pids["!"];
  if (variableOf(value) === "!" && job !== undefined) return withShell(state, { pids: { ...pids, [name]: job } });
  const number = isJudged(name, scope) ? numberOf(value, before) : undefined;
  return number ? withShell(state, { numbers: { ...numbers, [name]: number } }) : state;
}

/** Makes these variables unknown, or all of them. */
export function forget(state: State, names?: readonly string[]): State {
  const kept = <T>(values: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name === "!" || names?.includes(name) === false));
  return withShell(state, { numbers: kept(state.shell.numbers), pids: kept(state.shell.pids) });
}

/** Whether a statement acts on the status of the one before it. Printing it is not acting on it. */
export function readsStatus(statement: Statement, scope: Scope): boolean {
  const command = simpleCommand(statement);
  if (command?.args.length === 0 && JUDGES.has(command.name?.value ?? "")) return true;
  if (!/\$\{?\?|PIPESTATUS/.test(scope.text(statement)) || isFiller(statement)) return false;
  const assigned = isAssignment(statement) ? command?.prefix[0] : undefined;
  return assigned?.type !== "Assignment" || isJudged(assigned.name, scope);
}

/** Only a variable that an exit or a condition mentions can bear on the status. */
function isJudged(name: string, scope: Scope): boolean {
  const mention = new RegExp(`\\b${name}\\b`);
  return scope.place.source.nodes.some((node) => isJudge(node) && mention.test(scope.text(node)));
}

function isJudge(node: SyntaxNode): boolean {
  if (node.type === "Command") return JUDGES.has(node.name?.value ?? "");
  return ["TestCommand", "ArithmeticCommand", "ArithmeticExpansion", "Case"].includes(node.type);
}
