import type { Pipeline } from "unbash";
import { isNegated } from "../shell/syntax.ts";
import type { Scope } from "./scope.ts";
import { applyErrexit, inSubshell } from "./shells.ts";
import { advance, after, succeeded, type State } from "./state.ts";

export function runPipeline(node: Pipeline, state: State, outer: Scope): State[] {
  const scope = isNegated(node) ? outer.with({ isTested: true }) : outer;
  const [first, second] = node.commands;
  let states = [scope.constant(state, 0)];
  if (second) states = applyErrexit(runStages(node, state, scope), scope);
  else if (first) states = scope.run(first, state);
  if (!isNegated(node)) return states;
  return advance(states, (each) => [{ ...each, status: { ...each.status, code: succeeded(each) ? 1 : 0 } }]);
}

function runStages({ commands }: Pipeline, state: State, scope: Scope): State[] {
  const last = commands.length - 1;
  const { readsPipe, feeds } = scope.place;
  const stages = commands.map((command, index) =>
    inSubshell(command, state, scope.with({ readsPipe: readsPipe || index > 0, feeds: index < last ? "pipe" : feeds })),
  );
  // `t | grep -q ok` judges t by its output, and so may whatever reads `n=$(t | wc -l)`. `t | tail` judges nothing.
  const isJudged =
    feeds === "variable" || (stages[last] ?? []).some((end) => !succeeded(end) && end.status.origin?.role !== "chore");
  const isRead = scope.place.source.text.replaceAll(`PIPESTATUS[${last}]`, "").includes("PIPESTATUS");
  const by = `| ${scope.text(commands[last] ?? { pos: 0, end: 0 })}`;

  const join = (left: State, right: State): State => {
    const both = after(left, right);
    if (state.shell.pipefail) return succeeded(right) && !succeeded(left) ? { ...both, status: left.status } : both;
    return scope.lose(both, left, isJudged && !isRead ? "output" : "pipe", by, isJudged || isRead);
  };
  return stages.reduce((lefts, rights) => advance(lefts, (left) => rights.map((right) => join(left, right))));
}
