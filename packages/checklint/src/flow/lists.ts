import type { AndOr, PipelineNode, Statement } from "unbash";
import { isAssignment, isFiller, simpleCommand } from "../shell/syntax.ts";
import type { Scope } from "./scope.ts";
import { advance, succeeded, type State } from "./state.ts";
import { readsStatus } from "./variables.ts";

/** `a; b`: each statement's status gives way to the next one's. */
export function runList(statements: readonly Statement[], start: State, scope: Scope): State[] {
  let states = [statements.length === 0 ? scope.constant(start, 0) : start];
  for (const [index, statement] of statements.entries()) {
    const previous = statements[index - 1];
    states = advance(states, (state) => {
      const isDropped = previous !== undefined && !succeeded(state);
      return scope.run(statement, isDropped ? drop(state, previous, statements.slice(index), scope) : state);
    });
  }
  return states;
}

function drop(state: State, previous: Statement, rest: Statement[], scope: Scope): State {
  const [next] = rest as [Statement];
  const by = `; ${scope.text(next)}`;
  const exit = rest.findIndex((statement) => simpleCommand(statement)?.name?.value === "exit");
  if (rest.slice(0, exit < 0 ? undefined : exit + 1).every(isFiller)) return scope.lose(state, state, "arm", by);
  if (isAssignment(previous) && !readsStatus(next, scope)) return scope.lose(state, state, "output", by, true);
  // `t; rc=$?; clean-up; exit $rc` drops both statuses on purpose.
  const hasSavedStatus = Object.values(state.shell.numbers).some(({ origin }) => origin !== undefined);
  return scope.lose(state, state, "sequence", by, hasSavedStatus || readsStatus(next, scope));
}

/** `a && b || c` */
export function runAndOr({ commands, operators }: AndOr, start: State, outer: Scope): State[] {
  let states = [start];
  for (const [index, arm] of commands.entries()) {
    const scope = index < commands.length - 1 ? outer.with({ isTested: true }) : outer;
    const operator = operators[index - 1];
    if (operator === undefined) states = scope.run(arm, start);
    else if (operator === "&&") states = runAnd(arm, states, scope);
    else states = advance(states, (state) => (succeeded(state) ? [state] : runOr(arm, state, scope)));
  }
  return states;
}

function runAnd(arm: PipelineNode, states: State[], scope: Scope): State[] {
  const taken = states.filter((state) => state.flow === "next" && succeeded(state));
  const outcomes = advance(taken, (state) => scope.run(arm, state));
  const leaves = outcomes.length > 0 && outcomes.every(({ flow }) => flow !== "next");
  const others = advance(
    states.filter((state) => !taken.includes(state)),
    (state) => {
      // In `grep -q TODO f && exit 1` and `[ -f .env ] && . .env`, the left side is a condition: no is an answer.
      const isProbe = state.status.origin?.role === "probe" && !isFiller(arm) && arm.type !== "TestCommand";
      const isGuard = leaves || (isProbe && outcomes.every(({ status }) => status.origin?.role !== "probe"));
      if (!isGuard) return [state];
      const lost = scope.lose(state, state, "condition", `&& ${scope.text(arm)}`, true);
      return [{ ...lost, status: { code: state.status.code } }];
    },
  );
  return [...outcomes, ...others];
}

function runOr(arm: PipelineNode, failed: State, scope: Scope): State[] {
  return scope
    .with({ blame: failed.status.origin })
    .run(arm, failed)
    .map((state) => (isForced(state) ? scope.lose(state, failed, "arm", `|| ${scope.text(arm)}`, true) : state));
}

/** Success that no check decided. */
export function isForced(state: State): boolean {
  return succeeded(state) && (state.status.origin?.role ?? "chore") === "chore";
}
