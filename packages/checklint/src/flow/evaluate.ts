import type { SyntaxNode } from "unbash";
import { runCase, runIf } from "./branches.ts";
import { runCommand } from "./command.ts";
import { runArithmetic, runDoubleBracket } from "./conditions.ts";
import { startJob } from "./jobs.ts";
import { runAndOr, runList } from "./lists.ts";
import { runFor, runWhile } from "./loops.ts";
import { runPipeline } from "./pipeline.ts";
import type { Scope } from "./scope.ts";
import { applyErrexit, inSubshell } from "./shells.ts";
import type { State } from "./state.ts";

/** Bash's rules for exit statuses, over sets of states: every step may pass or fail, and both are followed. */
export function evaluate(node: SyntaxNode, state: State, scope: Scope): State[] {
  switch (node.type) {
    case "Script":
    case "CompoundList":
      return runList(node.commands, state, scope);
    case "Statement":
      return node.background ? [startJob(node, state, scope)] : scope.run(node.command, state);
    case "AndOr":
      return runAndOr(node, state, scope);
    case "Pipeline":
      return runPipeline(node, state, scope);
    case "Command":
      return applyErrexit(runCommand(node, state, scope), scope);
    case "Subshell":
      return applyErrexit(inSubshell(node.body, state, scope), scope);
    case "TestCommand":
      return applyErrexit(runDoubleBracket(node, state, scope), scope);
    case "ArithmeticCommand":
      return applyErrexit(runArithmetic(node, state, scope), scope);
    case "BraceGroup":
      return scope.run(node.body, state);
    case "Redirected":
      return scope.run(node.command, state);
    case "If":
      return runIf([node, ...node.elif], node.else, state, scope);
    case "Case":
      return runCase(node, state, scope);
    case "For":
    case "ArithmeticFor":
      return runFor(node, state, scope);
    case "While":
      return runWhile(node, state, scope);
    case "Function":
      scope.trace.functions.set(node.name.value, { node, source: scope.place.source });
      return [scope.constant(state, 0)];
    default:
      return scope.attempt(node, state, "check");
  }
}
