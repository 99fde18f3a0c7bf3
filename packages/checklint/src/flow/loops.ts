import type { ArithmeticFor, For, While } from "unbash";
import { isStatic } from "../shell/words.ts";
import type { Scope } from "./scope.ts";
import { advance, merge, succeeded, SUCCESS, type State } from "./state.ts";
import { forget } from "./variables.ts";

/** The second round shows what becomes of the first one's status. More would show nothing new. */
const ROUNDS = 2;

export function runFor(node: For | ArithmeticFor, start: State, scope: Scope): State[] {
  const [first, second] = node.type === "For" ? (node.wordlist ?? []) : [];
  const isOnce = first !== undefined && second === undefined && isStatic(first);
  let states = runBody(node, forget(start, node.type === "For" ? [node.name.value] : undefined), scope);
  if (!isOnce) states = advance(states, (state) => runBody(node, nextRound(node, state, scope), scope));
  return leave(states);
}

export function runWhile(node: While, start: State, scope: Scope): State[] {
  const runRound = (before: State, round: number): State[] =>
    advance(scope.with({ isTested: true }).run(node.clause, before), (state) => {
      if (succeeded(state) === (node.kind === "until")) {
        const ended = scope.lose(state, state, "condition", `${node.kind} ${scope.text(node.clause)}`, true);
        return [{ ...ended, status: round === 0 ? SUCCESS : before.status, flow: "break" }];
      }
      // A loop that goes on for ever does not pass: `timeout 60 sh -c 'until curl -f …'` is a real check.
      if (round === ROUNDS) return [{ ...state, status: { ...state.status, code: "nonzero" }, flow: "exit" }];
      const entered = round === 0 ? state : nextRound(node, state, scope, before);
      return advance(runBody(node, entered, scope), (next) => runRound(next, round + 1));
    });
  return leave(runRound(start, 0));
}

function runBody(node: For | ArithmeticFor | While, state: State, scope: Scope): State[] {
  return scope.run(node.body, state).map((end) => (end.flow === "continue" ? { ...end, flow: "next" } : end));
}

function nextRound(node: For | ArithmeticFor | While, state: State, scope: Scope, previous = state): State {
  // A loop that can stop early tries again on purpose.
  const isRetry = /\b(break|exit 0|return 0)\b/.test(scope.text(node.body));
  return scope.lose(state, previous, "loop", scope.text(node), isRetry);
}

function leave(states: State[]): State[] {
  return merge(states.map((state) => (state.flow === "break" ? { ...state, flow: "next" } : state)));
}
