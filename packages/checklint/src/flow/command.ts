import type { Command } from "unbash";
import { partsOf, wordsOf } from "../shell/words.ts";
import { BUILTINS } from "./builtins.ts";
import { runProgram } from "./program.ts";
import type { Scope } from "./scope.ts";
import { inSubshell } from "./shells.ts";
import type { State } from "./state.ts";
import { assign } from "./variables.ts";

/** A simple command: assignments, a function, a builtin or a program. */
export function runCommand(node: Command, state: State, scope: Scope): State[] {
  if (node.name === undefined) return runAssignments(node, state, scope);
  const name = node.name.value;
  const words = wordsOf(node);
  // `: "${TOKEN:?}"` fails in the expansion, before the command starts.
  const isAssertion = words.flatMap(partsOf).some((part) => /^\$\{\w+:?\?/.test(part.text) && !("value" in part));
  if (isAssertion && [":", "true", "echo"].includes(name)) {
    const [passed, failed] = scope.attempt(node, state, "probe");
    return [passed, { ...failed, flow: "exit" }];
  }
  return (
    runFunction(name, state, scope) ??
    BUILTINS.get(name)?.(words.slice(1), state, scope, node) ??
    runProgram(node, words, state, scope)
  );
}

/** The status of `out=$(t)` is that of its last substitution. */
function runAssignments(node: Command, before: State, scope: Scope): State[] {
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const state = assignments.reduce((current, assignment) => assign(assignment, current, scope), before);
  const script = assignments.flatMap(partsOf).findLast((part) => part.type === "CommandExpansion")?.script;
  if (script === undefined) return [scope.constant(state, 0)];
  const source = script.source === undefined ? scope.place.source : scope.trace.parse(script.source);
  return inSubshell(script, state, scope.with({ source, feeds: "variable" }), { errexit: false });
}

function runFunction(name: string, state: State, scope: Scope): State[] | undefined {
  const definition = scope.trace.functions.get(name);
  const { calls } = scope.place;
  if (definition === undefined || calls.includes(name)) return undefined;
  return scope
    .with({ source: definition.source, calls: [...calls, name] })
    .run(definition.node.body, state)
    .map((end) => (end.flow === "return" ? { ...end, flow: "next" } : end));
}
