import type { SyntaxNode } from "unbash";
import type { Scope } from "./scope.ts";
import { after, merge, succeeded, withShell, type Shell, type State } from "./state.ts";

/** Runs a node in a shell of its own, to its end. Only the status and the history come back. */
export function inSubshell(node: SyntaxNode, state: State, scope: Scope, changes: Partial<Shell> = {}): State[] {
  const ends = scope
    .run(node, withShell(state, { jobs: [], exitTrap: undefined, ...changes }))
    .flatMap((end) => runExitTrap(end, scope))
    .map((end) => abandonJobs(end, scope));
  return merge(ends.map((end) => ({ ...end, flow: "next", shell: state.shell })));
}

/** Runs shell text that a command was given, such as that of `sh -c`. Undefined if it does not parse. */
export function inNewShell(text: string, state: State, scope: Scope, shell: Shell): State[] | undefined {
  const source = scope.trace.parse(text);
  if (source.error === undefined) {
    return inSubshell(source.script, scope.constant(state, 0), scope.with({ source, isTested: false }), shell);
  }
  scope.note("syntax", text, source.error);
  return undefined;
}

/** Under `set -e`, a failure outside a condition ends the shell. */
export function applyErrexit(states: State[], scope: Scope): State[] {
  if (scope.place.isTested) return states;
  return states.map((state) =>
    state.shell.errexit && state.flow === "next" && !succeeded(state) ? { ...state, flow: "exit" } : state,
  );
}

/** An EXIT trap changes the status only by an `exit` of its own. */
function runExitTrap(end: State, scope: Scope): State[] {
  const { exitTrap } = end.shell;
  if (exitTrap === undefined) return [end];
  const source = scope.trace.parse(exitTrap);
  return scope
    .with({ source, isHook: true, isTested: true })
    .run(source.script, { ...end, flow: "next" })
    .map(({ flow, status }) => {
      if (flow !== "exit") return end;
      return status.code === 0
        ? scope.lose({ ...end, status }, end, "arm", `trap '${exitTrap}' EXIT`)
        : { ...end, status };
    });
}

function abandonJobs(end: State, scope: Scope): State {
  let state = end;
  for (const { outcomes, text, isService } of end.shell.jobs) {
    for (const outcome of outcomes) {
      state = scope.lose(after(outcome, state), outcome, "background", `${text} &`, isService);
    }
  }
  return state;
}
