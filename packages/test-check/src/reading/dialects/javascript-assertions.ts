import type { Shape } from "@jig/syntax/internal";
import { CHECKER, replacing, STRENGTH, strengthOfPair, type FoundAssertion, type Strength } from "../dialect.ts";
import { argumentsOf, callsIn, field, isCall, isContinued, isLiteral, namesOf, tokensOf } from "../shapes.ts";

const EQUALITY =
  /^(toBe|to(Strict)?Equal|(deep)?(strict)?equals?|eql?|is|(strict)?same|toBe(Null|Undefined|NaN|CloseTo)|toHaveLength|toHaveBeen\w*(With|Times)|toMatch\w*Snapshot|true|false|null|undefined)$/i;
const EXISTENCE =
  /^(toBe(Defined|Truthy|Falsy|InstanceOf|TypeOf)|exists?|ok|an?|instanceof|truthy|falsy|not\w*equal|isDefined)$/i;
const TAP_ASSERTIONS =
  /^(ok|notOk|is|not|true|false|truthy|falsy|throws\w*|rejects|error|ifError|match|same|strictSame|type|fail|snapshot|\w*[eE]qual)$/;

export function readAssertion(node: Shape, above: readonly Shape[]): FoundAssertion | undefined {
  if (node.type === "throw_statement") return readThrow(above);
  if (node.type !== "call_expression" && node.type !== "member_expression") return undefined;
  const names = namesOf(node);
  const [head = "", last = ""] = [names[0], names.at(-1)];
  // Each `.expect(200)` of a supertest chain is an assertion of its own.
  if (isCall(node) && last === "expect" && names.length > 1 && head !== "t" && head !== "ctx")
    return readRequestCheck(node);
  if (isContinued(node, above.at(-1))) return undefined;
  if (head === "expectTypeOf") return { parts: [node], strength: STRENGTH.exact };
  if (head === "expect" || names.includes("should") || names[1] === "expect") return readExpectation(node, names);
  if (!isCall(node)) return undefined;
  if (head === "assert" || names[1] === "assert" || (head === "t" && TAP_ASSERTIONS.test(last)))
    return readAssert(node, last);
  if (/^((deep)?[sS]trictEqual|deepEqual|ok|throws|rejects)$/.test(names.join("."))) return readAssert(node, last);
  return CHECKER.test(last) && (names.length === 1 || /^(assert|expect|should)/.test(last))
    ? { parts: [node], strength: STRENGTH.exact }
    : undefined;
}

/** `if (a !== b) throw …` is an assertion. A bare `throw` is most often the fault that a test provokes. */
function readThrow(above: readonly Shape[]): FoundAssertion | undefined {
  const branch = above.slice(-2).findLast(({ type }) => type === "if_statement");
  const condition = field(branch, "condition");
  if (condition === undefined || condition.children.length === 0) return undefined;
  const strength = /^!==?$/.test(field(condition, "operator")?.text ?? "") ? STRENGTH.exact : STRENGTH.partial;
  return { parts: [condition], strength };
}

function readRequestCheck(call: Shape): FoundAssertion {
  const parts = argumentsOf(call).filter(({ text, type }) => text !== "done" && !/function/.test(type));
  const [first, last] = [parts[0], parts.at(-1)];
  return {
    parts,
    strength: parts.some(({ type }) => type === "regex") ? STRENGTH.partial : STRENGTH.exact,
    // No response has the status 1.
    sabotage: first && last && { start: first.start, end: last.end, text: "1" },
  };
}

function readExpectation(node: Shape, names: string[]): FoundAssertion | undefined {
  const calls = callsIn(node);
  // `expect.any(Number)` and the like are values, and `expect(a)` alone asserts nothing.
  const isValue = names[0] === "expect" && namesOf(calls[0]).length > 1 && !/^(soft|poll)$/.test(names[1] ?? "");
  if (isValue)
    return /^(assertions|hasAssertions|unreachable|fail)$/.test(names[1] ?? "")
      ? { parts: [node], strength: STRENGTH.partial }
      : undefined;
  const matcher = names.at(-1) ?? "";
  if (matcher === "expect") return { parts: [node], strength: STRENGTH.constant };
  const [subject] = names.includes("should") ? [] : argumentsOf(calls[0]);
  const [expected, digits] = isCall(node) ? argumentsOf(node) : [];
  const isVague = tokensOf(expected).some((token) => /^(any|anything|\w+(Containing|Matching))$/.test(token));
  const usual = names.includes("not") ? STRENGTH.existence : isVague ? STRENGTH.partial : strengthOf(matcher, expected);
  const equality = names.includes("to") ? "to.equal" : /^to(Strict)?Equal$/.test(matcher) ? matcher : "toBe";
  return {
    parts: [node],
    strength: strengthOfPair([subject, expected], usual),
    tolerance: matcher === "toBeCloseTo" ? 10 ** -Number(digits?.text ?? 2) : undefined,
    sabotage: names[0] === "expect" ? replacing(node, `expect(0).${equality}(1)`) : undefined,
  };
}

function readAssert(call: Shape, method: string): FoundAssertion {
  const [first, second] = argumentsOf(call);
  const callee = field(call, "function") as Shape;
  if (method === "fail") return { parts: [callee], strength: STRENGTH.partial };
  if (/^(assert|ok|true|truthy|isTrue)$/.test(method)) {
    return {
      parts: [callee, ...(first ? [first] : [])],
      strength: strengthOfCondition(first),
      sabotage: replacing(call, `${callee.text}(false)`),
    };
  }
  const isEquality = EQUALITY.test(method) && second !== undefined;
  return {
    parts: [callee, ...argumentsOf(call).slice(0, 2)],
    strength: isEquality ? strengthOfPair([first, second], STRENGTH.exact) : strengthOf(method, second),
    sabotage: isEquality ? replacing(call, `${callee.text}(0, 1)`) : undefined,
  };
}

function strengthOf(matcher: string, expected: Shape | undefined): Strength {
  if (/throw|reject/i.test(matcher) || matcher === "toHaveBeenCalled")
    return expected ? STRENGTH.partial : STRENGTH.existence;
  return EQUALITY.test(matcher) ? STRENGTH.exact : EXISTENCE.test(matcher) ? STRENGTH.existence : STRENGTH.partial;
}

function strengthOfCondition(condition: Shape | undefined): Strength {
  if (condition === undefined || isLiteral(condition)) return STRENGTH.constant;
  const operator = field(condition, "operator")?.text ?? "";
  if (operator === "||")
    return condition.children.some(({ text }) => text === "true") ? STRENGTH.constant : STRENGTH.existence;
  if (tokensOf(condition).some((token) => token === "typeof" || token === "instanceof")) return STRENGTH.existence;
  if (/^===?$/.test(operator))
    return strengthOfPair([field(condition, "left"), field(condition, "right")], STRENGTH.exact);
  return /^!==?$/.test(operator) || condition.children.length === 0 ? STRENGTH.existence : STRENGTH.partial;
}
