import type { Shape } from "@jig/syntax/internal";
import {
  CHECKER,
  replacing,
  STRENGTH,
  strengthOfPair,
  type Dialect,
  type FoundAssertion,
  type FoundSkip,
  type FoundTest,
  type Strength,
} from "../dialect.ts";
import { argumentsOf, field, findAll, isCall, isLiteral, namesOf, partsOf, tokensOf } from "../shapes.ts";

const BROAD = /^(AssertionError|Exception|BaseException)$/;

export const python: Dialect = {
  name: "python",
  extensions: /\.py$/,
  testFiles: /(^|\/)(test_[^/]*|[^/]*_tests?|tests?)\.py$/,
  helperSign: /^(import|from) pytest\b/m,
  findTests: (root) => testsIn(root, [], []),
  readAssertion,
  isSkipCall: (node) =>
    isCall(node) &&
    /^(pytest\.(skip|xfail|importorskip)|self\.skipTest|(unittest\.)?SkipTest)$/.test(namesOf(node).join(".")),
  catches(node, child) {
    if (child.field !== "body") return false;
    const swallows = (clause: Shape): boolean => {
      const kinds = field(clause, "value");
      const passesOn = findAll(clause, (one) => one.type === "raise_statement" || readAssertion(one) !== undefined);
      return (kinds === undefined || tokensOf(kinds).some((name) => BROAD.test(name))) && passesOn.length === 0;
    };
    if (node.type === "try_statement")
      return node.children.filter(({ type }) => type === "except_clause").some(swallows);
    const managers =
      node.type === "with_statement"
        ? findAll(
            node.children.find(({ type }) => type === "with_clause"),
            isCall,
          )
        : [];
    return managers.some(
      (call) =>
        /^(suppress|raises|assertRaises)$/.test(namesOf(call).at(-1) ?? "") &&
        argumentsOf(call).some(({ text }) => BROAD.test(text)),
    );
  },
  poison: '\nraise ImportError("jig-canary")\n',
};

/** The tests of a module or a class. `marks` are the decorators that apply to all of them. */
function testsIn(body: Shape | undefined, titles: string[], inherited: Shape[]): FoundTest[] {
  const statements = partsOf(body);
  const marks = [...inherited, ...statements.flatMap(marksIn)];
  return statements.flatMap((statement): FoundTest[] => {
    const definition = field(statement, "definition") ?? statement;
    const name = field(definition, "name")?.text ?? "";
    const own = [...marks, ...statement.children.filter(({ type }) => type === "decorator").flatMap(partsOf)];
    if (definition.type === "class_definition") return testsIn(field(definition, "body"), [...titles, name], own);
    const isFixture = own.some((mark) => namesOf(mark).at(-1) === "fixture");
    if (definition.type !== "function_definition" || !name.startsWith("test") || isFixture) return [];
    const tables = own
      .filter((mark) => namesOf(mark).at(-1) === "parametrize")
      .flatMap((mark) => argumentsOf(mark)[1] ?? []);
    const loops = findAll(definition, ({ type }) => type === "for_statement").flatMap(
      (loop) => field(loop, "right") ?? [],
    );
    const rows = [...tables, ...loops]
      .filter(({ type }) => type === "list" || type === "tuple")
      .flatMap(partsOf).length;
    return [
      { start: statement.start, end: statement.end, titles: [...titles, name], skips: own.flatMap(readSkip), rows },
    ];
  });
}

/** `pytestmark = …`, `__test__ = False`, and a skip outside any function. */
function marksIn(statement: Shape): Shape[] {
  const [first] = statement.children;
  const [target, value] = [field(first, "left")?.text, field(first, "right")];
  if (target === "pytestmark" && value) return isCall(value) || value.type === "attribute" ? [value] : partsOf(value);
  if (target === "__test__" && value?.text === "False") return [statement];
  return /_definition$/.test(statement.type)
    ? []
    : findAll(statement, python.isSkipCall).map((call) => (statement.type === "if_statement" ? statement : call));
}

function readSkip(node: Shape): FoundSkip[] {
  if (node.type === "if_statement") return [{ node, conditions: partsOf(node).slice(0, 1) }];
  const name = node.type === "expression_statement" ? "skip" : (namesOf(node).at(-1) ?? "");
  if (name === "parametrize") return argumentsOf(node)[1]?.text === "[]" ? [{ node }] : [];
  if (!/^(skip|xfail|expectedFailure|importorskip)/i.test(name)) return [];
  const given = argumentsOf(node).filter(
    (one) => one.type !== "keyword_argument" || field(one, "name")?.text === "condition",
  );
  // A decorator of the project's own, such as `skip_on_windows`, has its condition in its name.
  const conditions = /^(skip(if|unless)|xfail)$/i.test(name)
    ? given.slice(0, 1)
    : /^(skip|expectedFailure)$/.test(name)
      ? []
      : [node];
  return [{ node, conditions: conditions.length > 0 ? conditions : undefined }];
}

function readAssertion(node: Shape): FoundAssertion | undefined {
  if (node.type === "assert_statement") {
    const parts = partsOf(node).slice(0, 1);
    return {
      parts,
      strength: strengthOfCondition(parts[0]),
      tolerance: toleranceIn(parts[0]),
      sabotage: replacing(node, "assert False"),
    };
  }
  if (node.type === "raise_statement")
    return tokensOf(node)[1] === "AssertionError" ? { parts: [node], strength: STRENGTH.partial } : undefined;
  if (!isCall(node)) return undefined;
  const names = namesOf(node);
  const [name = "", given] = [names.at(-1), argumentsOf(node)];
  if (/^(raises|warns|deprecated_call|assert(Raises|Warns|Logs)\w*)$/.test(name)) {
    const hasPattern = /Regex/.test(name) || given.some((one) => field(one, "name")?.text === "match");
    const isBroad = given.slice(0, 1).some(({ text }) => /^(Base)?Exception$/.test(text));
    return { parts: [node], strength: hasPattern ? STRENGTH.exact : isBroad ? STRENGTH.existence : STRENGTH.partial };
  }
  const callee = field(node, "function") as Shape;
  if (/^(self|pytest)\.fail$/.test(names.join("."))) return { parts: [callee], strength: STRENGTH.partial };
  if (!/^assert[A-Z]/.test(name)) {
    const isChecker = CHECKER.test(name) && (names.length === 1 || names[0] === "self" || /^assert/.test(name));
    return isChecker
      ? { parts: [node], strength: /^assert_called(_once)?$/.test(name) ? STRENGTH.partial : STRENGTH.exact }
      : undefined;
  }
  const isEquality = /^assert(?!Not|Greater|Less)\w*Equals?$|^assertIs$/.test(name);
  const usual = /^assert(Not\w*Equal|IsNot\w*|IsInstance)$/.test(name)
    ? STRENGTH.existence
    : name === "assertIsNone"
      ? STRENGTH.exact
      : STRENGTH.partial;
  return {
    parts: [
      callee,
      ...given.filter((one, index) =>
        one.type === "keyword_argument" ? field(one, "name")?.text !== "msg" : index < 2,
      ),
    ],
    strength: isEquality
      ? strengthOfPair(given, STRENGTH.exact)
      : name === "assertTrue"
        ? strengthOfCondition(given[0])
        : usual,
    tolerance: toleranceIn(node),
    sabotage: isEquality ? replacing(node, `${callee.text}(0, 1)`) : undefined,
  };
}

function strengthOfCondition(condition: Shape | undefined): Strength {
  if (condition === undefined || isLiteral(condition) || condition.type === "tuple") return STRENGTH.constant;
  const operator = tokensOf(field(condition, "operators") ?? field(condition, "operator")).join(" ");
  if (operator === "or")
    return condition.children.some(({ text }) => text === "True") ? STRENGTH.constant : STRENGTH.existence;
  if (operator === "and") return Math.max(...partsOf(condition).map(strengthOfCondition)) as Strength;
  if (operator === "==" || operator === "is")
    return strengthOfPair([condition.children[0], condition.children.at(-1)], STRENGTH.exact);
  const isVague =
    ["!=", "is not"].includes(operator) || condition.children.length === 0 || namesOf(condition)[0] === "isinstance";
  return isVague ? STRENGTH.existence : STRENGTH.partial;
}

function toleranceIn(node: Shape | undefined): number | undefined {
  const isApproximate = tokensOf(node).some((token) => /^(approx|assertAlmostEqual)$/.test(token));
  if (!isApproximate) return undefined;
  const given = findAll(node, ({ type }) => type === "keyword_argument").flatMap((one) => {
    const [name = "", value] = [field(one, "name")?.text, Number(field(one, "value")?.text)];
    return name === "places" ? 10 ** -value : /^(abs|rel|delta)$/.test(name) ? value : [];
  });
  return Math.max(1e-6, ...given);
}
