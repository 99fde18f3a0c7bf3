import type { ArithmeticCommand, CommandArgument, SyntaxNode, TestCommand, TestExpression } from "unbash";
import { isPlain, isStatic, partsOf, valueOf } from "../shell/words.ts";
import type { Scope } from "./scope.ts";
import type { State } from "./state.ts";
import { forget, numberOf } from "./variables.ts";

/** Undefined where only running it can tell. */
type Truth = boolean | undefined;

const FOLDER = { "-e": true, "-d": true, "-r": true, "-x": true, "-f": false };
const SAME_EVERYWHERE = new Map<string, Record<string, boolean>>([
  ...["/", ".", "./", "..", "/tmp", "/dev", "/usr", "/etc"].map((path) => [path, FOLDER] as const),
  ["/dev/null", { "-e": true, "-c": true, "-r": true, "-w": true, "-f": false, "-d": false, "-s": false }],
  ["/bin/sh", { "-e": true, "-f": true, "-x": true, "-d": false }],
]);

/** For each operator, the signs of `left - right` that make it true. */
const SIGNS = new Map([
  ...["=", "==", "-eq"].map((operator) => [operator, [0]] as const),
  ...["!=", "-ne"].map((operator) => [operator, [-1, 1]] as const),
  ["-lt", [-1]],
  ["-le", [-1, 0]],
  ["-gt", [1]],
  ["-ge", [0, 1]],
] as [string, readonly number[]][]);

/** `test` and `[`, without the closing bracket. */
export function runTest(node: SyntaxNode, args: CommandArgument[], state: State, scope: Scope): State[] {
  return conclude(truthOfWords(args, state), node, state, scope);
}

export function runDoubleBracket(node: TestCommand, state: State, scope: Scope): State[] {
  return conclude(truthOf(node.expression, state), node, state, scope);
}

export function runArithmetic(node: ArithmeticCommand, state: State, scope: Scope): State[] {
  const [, left, operator = "!=", right = "0"] = /^\s*(\d+)\s*(?:([=!]=)\s*(\d+)\s*)?$/.exec(node.body) ?? [];
  if (left !== undefined) return conclude((left === right) === (operator === "=="), node, state, scope);
  const counts = /\+\+|--|[^=!<>]=[^=]/.test(node.body);
  return counts ? scope.attempt(node, forget(state), "chore", "only counts") : scope.attempt(node, state, "probe");
}

function conclude(truth: Truth, node: SyntaxNode, state: State, scope: Scope): State[] {
  if (truth === undefined) return scope.attempt(node, state, "probe");
  // A test of `$?` speaks for the step that set it.
  const origin = /\$\{?\?/.test(scope.text(node)) ? state.status.origin : undefined;
  const code = truth ? 0 : 1;
  return [origin && !truth ? { ...state, status: { code, origin } } : scope.constant(state, code)];
}

function truthOfWords(words: CommandArgument[], state: State): Truth {
  const [first, second, third] = words;
  if (first === undefined) return false;
  if (second === undefined) return hasText(first);
  if (words.length === 3 && third && SIGNS.has(valueOf(second))) return compare(first, valueOf(second), third, state);
  for (const operator of words.length > 3 ? ["-o", "-a"] : []) {
    const at = words.findIndex((word, index) => index > 0 && word.text === operator);
    const sides = at < 0 ? [] : [words.slice(0, at), words.slice(at + 1)].map((side) => truthOfWords(side, state));
    if (at > 0) return words.some((word) => valueOf(word) === "(") ? undefined : combine(operator === "-a", sides);
  }
  if (valueOf(first) === "!") return negate(truthOfWords(words.slice(1), state));
  if (third !== undefined) return undefined;
  // With an empty variable, `[ -n $X ]` is `[ -n ]`, which is true as well.
  return first.text === "-n" && /^\$(\w+|\{\w+\})$/.test(second.text) ? true : unary(valueOf(first), second);
}

function truthOf(expression: TestExpression, state: State): Truth {
  switch (expression.type) {
    case "TestUnary":
      return unary(expression.operator, expression.operand);
    case "TestBinary":
      return compare(expression.left, expression.operator, expression.right, state);
    case "TestGroup":
      return truthOf(expression.expression, state);
    case "TestNot":
      return expression.negations.reduce(negate, truthOf(expression.operand, state));
    case "TestLogical":
      return combine(
        expression.operator === "&&",
        expression.operands.map((operand) => truthOf(operand, state)),
      );
  }
}

function unary(operator: string, operand: CommandArgument): Truth {
  if (operator === "-n") return hasText(operand);
  if (operator === "-z") return negate(hasText(operand));
  return isStatic(operand) ? SAME_EVERYWHERE.get(valueOf(operand))?.[operator] : undefined;
}

function compare(left: CommandArgument, operator: string, right: CommandArgument, state: State): Truth {
  const signs = SIGNS.get(operator);
  const isNumeric = operator.startsWith("-");
  if (signs === undefined) return undefined;
  if (!isNumeric && isStatic(left) && isStatic(right)) {
    return /[*?[]/.test(right.text) ? undefined : signs.includes(valueOf(left) === valueOf(right) ? 0 : 1);
  }
  if (left.text === right.text && /^"?\$\{?\w+\}?"?$/.test(left.text)) return signs.includes(0);
  const [a, b] = [left, right].map((word) => numberOf(word, state)?.code);
  if (typeof a === "number" && typeof b === "number") return signs.includes(Math.sign(a - b));
  if (a === "nonzero" && b === 0) return signs.includes(1);
  return a === 0 && b === "nonzero" ? signs.includes(-1) : undefined;
}

function hasText(word: CommandArgument): Truth {
  if (partsOf(word).some((part) => isPlain(part) && part.value !== "")) return true;
  return isStatic(word) ? false : undefined;
}

function combine(needsAll: boolean, truths: Truth[]): Truth {
  if (truths.includes(!needsAll)) return !needsAll;
  return truths.includes(undefined) ? undefined : needsAll;
}

function negate(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}
