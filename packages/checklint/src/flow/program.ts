import { checkerOf } from "../steps/checkers.ts";
import { hasEmptyAssertion } from "../commands/inline.ts";
import { whyNoInput } from "../commands/no-input.ts";
import { resolve } from "node:path";
import type { Command, CommandArgument } from "unbash";
import { choreReason, isProbe, isService } from "../commands/chores.ts";
import { constantStatus } from "../commands/constants.ts";
import { systemName } from "../commands/names.ts";
import { findNeverFailFlag } from "../commands/never-fail.ts";
import { readShellCall } from "../commands/shell-options.ts";
import { findWeakness } from "../commands/weak.ts";
import { unwrap, type Wrapper } from "../commands/wrappers.ts";
import { partsOf, valueOf } from "../shell/words.ts";
import { runTest } from "./conditions.ts";
import type { Scope } from "./scope.ts";
import { runPackageScripts } from "./scripts.ts";
import { inNewShell } from "./shells.ts";
import { newShell, withShell, type State } from "./state.ts";

const NO_TASK_NAME = /^(true|false|:|echo|printf)$|\//;

/** Runs a program, seeing through whatever only starts another one. `words` may be the end of the node's own. */
export function runProgram(node: Command, words: CommandArgument[], state: State, scope: Scope): State[] {
  return (
    runShell(words, state, scope) ??
    runPackageScripts(node, words, state, scope) ??
    runWrapped(node, words, state, scope) ??
    runKnown(node, words, state, scope) ??
    runTool(node, words, state, scope)
  );
}

function runShell(words: CommandArgument[], state: State, scope: Scope): State[] | undefined {
  const call = readShellCall(words);
  if (call === undefined) return undefined;
  // In double quotes, it is the outer shell that expands `$?`.
  const isExpanded = partsOf(call.script).some(({ type, text }) => type === "SimpleExpansion" && text === "$?");
  const text = valueOf(call.script).slice(call.prefix.length);
  const script = isExpanded ? text.replaceAll("$?", state.status.code === 0 ? "0" : "1") : text;
  return inNewShell(script, state, scope, { ...newShell(state.shell.cwd), ...call.options });
}

function runWrapped(node: Command, words: CommandArgument[], state: State, scope: Scope): State[] | undefined {
  const wrapped = unwrap(words.map(valueOf));
  if (wrapped === undefined) return undefined;
  const { wrapper, start, folder, detachedBy, unknownFlag } = wrapped;
  const { kind } = wrapper;
  const inner = words.slice(start);
  if (detachedBy !== undefined) return runDetached(node, inner, detachedBy, state, scope);
  if (isProjectsOwn(inner, wrapper)) return undefined;
  if (unknownFlag !== undefined && !checkerOf(inner.map(valueOf))) {
    const reason = `runs an unknown command, since ${unknownFlag} may take a value. If it does, join them with =`;
    scope.note("weak", scope.text(node), reason);
  }
  const { cwd } = state.shell;
  const moved = kind === "container" || cwd === undefined ? undefined : resolve(cwd, folder ?? ".");
  const chore = startingChore(wrapper, words.slice(1, start));
  const [started, notStarted] = chore === undefined ? [state] : scope.attempt(node, state, "chore", chore);
  const ends = runProgram(node, inner, withShell(started, { cwd: moved }), scope).map((end) => withShell(end, { cwd }));
  return notStarted ? [...ends, notStarted] : ends;
}

/** It may well start a server for what follows. If nothing follows that can fail, its command's status is lost. */
function runDetached(node: Command, inner: CommandArgument[], flag: string, state: State, scope: Scope): State[] {
  const isIdle = inner.length === 0 || constantStatus(inner, false) !== undefined;
  if (isIdle || isService(inner.map(valueOf).join(" ")))
    return scope.attempt(node, state, "chore", "only starts a container");
  const [passed, failed] = scope.attempt(node, state, "check");
  return [scope.lose(passed, failed, "flag", flag, !checkerOf(inner.map(valueOf)))];
}

/** What a wrapper that can fail before its command starts would check by itself, as `sudo -n true` does. */
function startingChore({ kind, refusing = "" }: Wrapper, options: CommandArgument[]): string | undefined {
  if (kind === "container") return "only starts a container";
  const mayRefuse = options.some((option) => refusing.split(" ").filter(Boolean).includes(valueOf(option)));
  return mayRefuse ? "only asks for permission to run" : undefined;
}

/** In `python -m test` and `hatch run fmt`, the name is the project's own, though a system program has it too. */
function isProjectsOwn(inner: CommandArgument[], { kind, hasTasks }: Wrapper): boolean {
  const argv = inner.map(valueOf);
  const [name = ""] = argv;
  if (name === "test") return kind !== "system";
  if (!hasTasks || NO_TASK_NAME.test(name) || unwrap(argv)) return false;
  return constantStatus(inner.slice(0, 1), false) !== undefined || choreReason([name]) !== undefined;
}

function runKnown(node: Command, words: CommandArgument[], state: State, scope: Scope): State[] | undefined {
  const argv = words.map(valueOf);
  const name = systemName(argv[0] ?? "");
  if (name === "test") return runTest(node, words.slice(1), state, scope);
  if (name === "[" && argv.at(-1) === "]") return runTest(node, words.slice(1, -1), state, scope);
  const readsFile = node.redirects.some(({ operator }) => operator === "<");
  const code = constantStatus(words, scope.place.readsPipe ?? false);
  if (code !== undefined && !readsFile) return [scope.constant(state, code)];
  const reason = code === 0 ? "only reads a file" : choreReason(argv);
  return reason === undefined ? undefined : scope.attempt(node, state, "chore", reason);
}

function runTool(node: Command, words: CommandArgument[], state: State, scope: Scope): State[] {
  const argv = words.map(valueOf);
  const [passed, failed] = scope.attempt(node, state, isProbe(argv) ? "probe" : "check");
  // What reads the output may be the judge, and then the tool's own status is beside the point.
  const { feeds, isHook } = scope.place;
  const weakness = feeds || isHook ? undefined : findWeakness(argv);
  if (weakness !== undefined) scope.note("weak", scope.text(node), weakness);
  if (hasEmptyAssertion(argv)) scope.note("holds", scope.text(node), "asserts what is always true");
  const idleness = isHook ? undefined : whyNoInput(argv, state.shell.cwd);
  if (idleness !== undefined) scope.note("idle", scope.text(node), idleness);
  const flag = findNeverFailFlag(argv);
  return flag === undefined ? [passed, failed] : [scope.lose(passed, failed, "flag", flag.text, feeds !== undefined)];
}
