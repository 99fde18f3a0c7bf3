import type { Case, CompoundList, Elif, If } from "unbash";
import { isForced } from "./lists.ts";
import type { Scope } from "./scope.ts";
import { advance, merge, succeeded, type State } from "./state.ts";

export function runIf(
  [branch, ...others]: (If | Elif)[],
  otherwise: CompoundList | undefined,
  start: State,
  scope: Scope,
): State[] {
  if (branch === undefined) return otherwise ? scope.run(otherwise, start) : [scope.constant(start, 0)];
  const by = `if ${scope.text(branch.clause).replace(/;$/, "")}`;
  return advance(scope.with({ isTested: true }).run(branch.clause, start), (state) => {
    if (succeeded(state)) return scope.run(branch.then, state);
    return runIf(others, otherwise, state, scope.with({ blame: state.status.origin })).map((end) =>
      isForced(end) ? scope.lose(end, state, "condition", by, true) : end,
    );
  });
}

/** Any item may match, and none may unless one of them is `*`. */
export function runCase({ items }: Case, state: State, scope: Scope): State[] {
  const isComplete = items.some(({ pattern }) => pattern.some(({ text }) => text === "*"));
  const matched = items.flatMap(({ body }) => scope.run(body, state));
  return merge(isComplete ? matched : [...matched, scope.constant(state, 0)]);
}
