import type { ArithmeticCommand, CommandArgument, SyntaxNode, TestCommand, TestExpression } from "unbash";
import { isPlain, isStatic, partsOf, valueOf } from "../shell/words.ts";
import { isCount, matchesAnything, noteDefaults } from "./comparisons.ts";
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

const ARITHMETIC: Record<string, string> = { "<": "-lt", "<=": "-le", ">": "-gt", ">=": "-ge" };

/** `test` and `[`, without the closing bracket. */
export function runTest(node: SyntaxNode, args: CommandArgument[], state: State, scope: Scope): State[] {
  // In `[ $n > 10 ]` the shell takes `> 10` for a file to write, and `test` only sees that there is a word.
  const redirects = node.type === "Command" && args.length === 1 ? node.redirects : [];
  const isRedirected = redirects.some((one) => /^>\s*[^&/\s]/.test(scope.text(one)));
  return conclude(isRedirected ? true : truthOfWords(args, state, scope), node, state, scope);
}

export function runDoubleBracket(node: TestCommand, state: State, scope: Scope): State[] {
  return conclude(truthOf(node.expression, state, scope), node, state, scope);
}

export function runArithmetic(node: ArithmeticCommand, state: State, scope: Scope): State[] {
  const [, left = "", sign = "!=", right = "0"] = /^\s*(\d+)\s*(?:([=!<>]=|[<>])\s*(\d+)\s*)?$/.exec(node.body) ?? [];
  const signs = SIGNS.get(ARITHMETIC[sign] ?? sign) ?? [];
  if (left !== "") return conclude(signs.includes(Math.sign(Number(left) - Number(right))), node, state, scope);
  if (/^\s*(\$\{#[^}]+\}|\$\([^()]*\b(wc|grep -\w*c)\b[^()]*\))\s*>=\s*0\s*$/.test(node.body))
    return conclude(true, node, state, scope);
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

function truthOfWords(words: CommandArgument[], state: State, scope: Scope): Truth {
  const [first, second, third] = words;
  if (first === undefined) return false;
  if (second === undefined) return isCount(first, scope) || hasText(first);
  if (words.length === 3 && third && SIGNS.has(valueOf(second)))
    return compare(first, valueOf(second), third, state, scope);
  for (const operator of words.length > 3 ? ["-o", "-a"] : []) {
    const at = words.findIndex((word, index) => index > 0 && word.text === operator);
    const sides =
      at < 0 ? [] : [words.slice(0, at), words.slice(at + 1)].map((side) => truthOfWords(side, state, scope));
    if (at > 0) return words.some((word) => valueOf(word) === "(") ? undefined : combine(operator === "-a", sides);
  }
  if (valueOf(first) === "!") return negate(truthOfWords(words.slice(1), state, scope));
  if (third !== undefined) return undefined;
  // Where it expands to nothing, `[ -n $X ]` is `[ -n ]`, which is true as well.
  const isBare = /^[$`]/.test(second.text) && partsOf(second).length === 1 && !isStatic(second);
  return first.text === "-n" && (isBare || isCount(second, scope)) ? true : unary(valueOf(first), second);
}

function truthOf(expression: TestExpression, state: State, scope: Scope): Truth {
  switch (expression.type) {
    case "TestUnary":
      return unary(expression.operator, expression.operand);
    case "TestBinary":
      if (matchesAnything(expression.operator, expression.right)) return expression.operator !== "!=";
      return compare(expression.left, expression.operator, expression.right, state, scope);
    case "TestGroup":
      return truthOf(expression.expression, state, scope);
    case "TestNot":
      return expression.negations.reduce(negate, truthOf(expression.operand, state, scope));
    case "TestLogical":
      return combine(
        expression.operator === "&&",
        expression.operands.map((operand) => truthOf(operand, state, scope)),
      );
  }
}

function unary(operator: string, operand: CommandArgument): Truth {
  if (operator === "-n") return hasText(operand);
  if (operator === "-z") return negate(hasText(operand));
  return isStatic(operand) ? SAME_EVERYWHERE.get(valueOf(operand))?.[operator] : undefined;
}

function compare(left: CommandArgument, operator: string, right: CommandArgument, state: State, scope: Scope): Truth {
  const signs = SIGNS.get(operator);
  const isNumeric = operator.startsWith("-");
  if (signs === undefined) return undefined;
  if (signs.includes(0)) noteDefaults(left, right, scope);
  const possible = isNumeric
    ? (signsOfCount(left, right, scope) ?? signsOfCount(right, left, scope)?.map((one) => 0 - one))
    : undefined;
  const truths = new Set(possible?.map((one) => signs.includes(one)));
  if (truths.size === 1) return truths.has(true);
  if (!isNumeric && isStatic(left) && isStatic(right)) {
    return /[*?[]/.test(right.text) ? undefined : signs.includes(valueOf(left) === valueOf(right) ? 0 : 1);
  }
  if (left.text === right.text && /^"?\$\{?\w+\}?"?$/.test(left.text)) return signs.includes(0);
  const [a, b] = [left, right].map((word) => numberOf(word, state)?.code);
  if (typeof a === "number" && typeof b === "number") return signs.includes(Math.sign(a - b));
  if (a === "nonzero" && b === 0) return signs.includes(1);
  return a === 0 && b === "nonzero" ? signs.includes(-1) : undefined;
}

/** The signs that `count - bound` can have, where the bound is zero or less. */
function signsOfCount(count: CommandArgument, bound: CommandArgument, scope: Scope): number[] | undefined {
  if (!/^(0|-\d+)$/.test(valueOf(bound)) || !isCount(count, scope)) return undefined;
  return valueOf(bound) === "0" ? [0, 1] : [1];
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
