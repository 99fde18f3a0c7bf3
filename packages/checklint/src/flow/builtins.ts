import { resolve } from "node:path";
import type { Command, CommandArgument } from "unbash";
import { readShellOptions } from "../commands/shell-options.ts";
import { isStatic, valueOf } from "../shell/words.ts";
import { wait } from "./jobs.ts";
import { runProgram } from "./program.ts";
import type { Scope } from "./scope.ts";
import { withShell, type State } from "./state.ts";
import { assign, forget, numberOf } from "./variables.ts";

/** Undefined leaves the command to be treated as any program. */
type Builtin = (args: CommandArgument[], state: State, scope: Scope, node: Command) => State[] | undefined;

const leave =
  (flow: "exit" | "return"): Builtin =>
  ([word], state, scope, node) => {
    const status = word === undefined ? state.status : numberOf(word, state);
    if (status === undefined) return scope.attempt(node, state, "probe").map((end) => ({ ...end, flow }));
    const isLiteral = status.origin === undefined && status.code !== "nonzero";
    return [{ ...(isLiteral ? scope.constant(state, Number(status.code) % 256) : { ...state, status }), flow }];
  };

const jump =
  (flow: "break" | "continue"): Builtin =>
  (_args, state, scope) => [{ ...scope.constant(state, 0), flow }];

const declare: Builtin = (args, before, scope) => {
  const assignments = args.filter((word) => word.type === "Assignment");
  const state = assignments.reduce((current, assignment) => assign(assignment, current, scope), before);
  return [scope.constant(state, 0)];
};

const changeFolder: Builtin = (args, state, scope, node) => {
  const target = args.at(-1);
  const { cwd } = state.shell;
  const isKnown = cwd !== undefined && target !== undefined && isStatic(target) && valueOf(target) !== "-";
  const [passed, failed] = scope.attempt(node, state, "chore", "only changes the folder");
  const moved = withShell(passed, { cwd: isKnown ? resolve(cwd, valueOf(target)) : undefined });
  // The line is judged by the scripts of the folder that it means to be in.
  return [moved, { ...failed, shell: moved.shell }];
};

const setsVariables: Builtin = (_args, state, scope, node) =>
  scope.attempt(node, forget(state), "chore", "only sets variables");

/** `source venv/bin/activate` prepares; `source tests.sh` may be the check itself. */
const source: Builtin = (args, state, scope, node) =>
  /activate|env|rc$|profile|nvm|setup/.test(args[0]?.text ?? "")
    ? setsVariables(args, state, scope, node)
    : scope.attempt(node, forget(state), "check");

const trap: Builtin = ([action, ...signals], before, scope) => {
  const text = action ? valueOf(action) : "";
  const names = signals.map((signal) => valueOf(signal).toUpperCase());
  const exits = /\bexit\b/.test(text);
  let state = before;
  if (names.includes("EXIT") || names.includes("0")) state = withShell(state, { exitTrap: exits ? text : undefined });
  if (names.includes("ERR") && exits && !/\bexit 0\b/.test(text)) state = withShell(state, { errexit: true });
  return [scope.constant(state, 0)];
};

const evaluateText: Builtin = (args, state, scope, node) => {
  const parsed = scope.trace.parse(args.map(valueOf).join(" "));
  if (args.every(isStatic) && parsed.error === undefined)
    return scope.with({ source: parsed }).run(parsed.script, state);
  // `eval "$(pyenv init -)"` is how many tools set up a shell.
  const prepares = /^"?\$\(.*\b(init|env|hook|activate|shellenv)\b/.test(args[0]?.text ?? "");
  return prepares ? setsVariables(args, state, scope, node) : scope.attempt(node, forget(state), "check");
};

const exec: Builtin = (args, state, scope, node) =>
  args.length === 0
    ? [scope.constant(state, 0)]
    : runProgram(node, args, state, scope).map((end) => ({ ...end, flow: "exit" }));

/** The commands that act on the shell itself. */
export const BUILTINS = new Map<string, Builtin>([
  ["exit", leave("exit")],
  ["return", leave("return")],
  ["break", jump("break")],
  ["continue", jump("continue")],
  ["set", (args, state, scope) => [scope.constant(withShell(state, readShellOptions(args).options), 0)]],
  ["unset", (args, state, scope) => [scope.constant(forget(state, args.map(valueOf)), 0)]],
  ["wait", wait],
  ["trap", trap],
  ["eval", evaluateText],
  ["exec", exec],
  ...["export", "local", "declare", "readonly", "typeset"].map((name) => [name, declare] as const),
  ...["cd", "pushd", "popd"].map((name) => [name, changeFolder] as const),
  ...["read", "let", "mapfile", "getopts"].map((name) => [name, setsVariables] as const),
  ...["source", "."].map((name) => [name, source] as const),
]);
