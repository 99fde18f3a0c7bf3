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
import { argumentsOf, field, findAll, isCall, namesOf, partsOf, tokensOf } from "../shapes.ts";

const TESTER = /^(t|tb|tt|b|f|s|suite)$/;
const TEST_NAME = /^(Test|Example|Fuzz)(?![a-z])/;

export const go: Dialect = {
  name: "go",
  extensions: /\.go$/,
  testFiles: /_test\.go$/,
  helperSign: /^(import )?\s*"testing"$/m,
  findTests,
  readAssertion,
  isSkipCall: (node) =>
    isCall(node) && /^Skip(f|Now)?$/.test(namesOf(node).at(-1) ?? "") && TESTER.test(namesOf(node)[0] ?? ""),
  catches: () => false,
  mayFail: (node) => isCall(node) && argumentsOf(node).some(({ text }) => TESTER.test(text)),
};

function findTests(root: Shape): FoundTest[] {
  return root.children.flatMap((node): FoundTest[] => {
    const name = field(node, "name")?.text ?? "";
    if (!/^(function|method)_declaration$/.test(node.type) || !TEST_NAME.test(name) || name === "TestMain") return [];
    // An example is run only if it has a comment that gives its output.
    if (name.startsWith("Example") && !/\/\/\s*(unordered )?output:/i.test(node.text)) return [];
    const tables = findAll(
      node,
      (one) => one.type === "composite_literal" && tokensOf(field(one, "type")).includes("struct"),
    );
    const rows = tables.flatMap((table) => partsOf(field(table, "body"))).length;
    return [{ start: node.start, end: node.end, titles: [name], skips: buildTags(root), rows }];
  });
}

/** The tree has no comments, so the tag is given as a node of its own. */
function buildTags({ text, start }: Shape): FoundSkip[] {
  const match = /^\/\/go:build .*/m.exec(text.slice(0, text.search(/^package /m)));
  if (!match) return [];
  const at = start + match.index;
  const node: Shape = { type: "tag", field: null, text: match[0], start: at, end: at + match[0].length, children: [] };
  return [{ node, conditions: [node] }];
}

function readAssertion(node: Shape, above: readonly Shape[]): FoundAssertion | undefined {
  if (node.type === "if_statement") return readCheck(node);
  if (node.type === "function_declaration") return readExample(node);
  if (!isCall(node)) return undefined;
  if (isFailure(node)) {
    const isChecked = above.at(-4)?.type === "if_statement" && above.at(-3)?.field === "consequence";
    const branch = above.findLast(({ type }) => /_case$/.test(type));
    return isChecked
      ? undefined
      : { parts: [field(branch, "value") ?? field(node, "function") ?? node], strength: STRENGTH.partial };
  }
  const names = namesOf(node);
  const [name = "", given] = [names.at(-1), argumentsOf(node)];
  if (
    !/^(assert|require)$/.test(names[0] ?? "") &&
    !(names[0] === "s" && /^(Equal|NoError|True|False|Nil|Len|Contains)/.test(name))
  ) {
    return CHECKER.test(name) && given.some(({ text }) => TESTER.test(text))
      ? { parts: [node], strength: STRENGTH.exact }
      : undefined;
  }
  const sides = given.filter(({ text }) => text !== "t").slice(0, 2);
  const usual = /^Not/.test(name)
    ? STRENGTH.existence
    : /^(Equal|Exactly|Len|Nil|Empty|JSONEq)/.test(name)
      ? STRENGTH.exact
      : STRENGTH.partial;
  return { parts: [node], strength: /^(Equal|True)$/.test(name) ? strengthOfPair(sides, usual) : usual };
}

/** `if got != want { t.Errorf(…) }`. The condition says when it fails. */
function readCheck(node: Shape): FoundAssertion | undefined {
  const statements = partsOf(partsOf(field(node, "consequence"))[0]);
  const condition = field(node, "condition");
  if (!condition || !statements.some(({ children: [call] }) => isCall(call) && isFailure(call))) return undefined;
  const first = field(node, "initializer");
  return {
    parts: first ? [first, condition] : [condition],
    strength: strengthOf(condition),
    sabotage: replacing(condition, `true || (${condition.text})`),
  };
}

function readExample(node: Shape): FoundAssertion | undefined {
  const output = field(node, "name")?.text.startsWith("Example")
    ? /\/\/\s*(unordered )?output:[^]*/i.exec(node.text)?.[0]
    : undefined;
  return output
    ? {
        parts: [{ ...node, type: "output", text: output.replace(/\s+/g, " "), children: [] }],
        strength: STRENGTH.exact,
      }
    : undefined;
}

function isFailure(call: Shape): boolean {
  const names = namesOf(call);
  return names.length > 1 && TESTER.test(names[0] ?? "") && /^(Error|Fatal|Fail)(f|Now)?$/.test(names.at(-1) ?? "");
}

function strengthOf(condition: Shape | undefined): Strength {
  if (condition === undefined || condition.text === "false") return STRENGTH.constant;
  const sides = [field(condition, "left"), field(condition, "right")];
  switch (field(condition, "operator")?.text) {
    case "||":
      return Math.max(...sides.map(strengthOf)) as Strength;
    case "&&":
      return Math.min(STRENGTH.partial, ...sides.map(strengthOf)) as Strength;
    case "!=":
      return strengthOfPair(sides, sides[1]?.text === "nil" ? STRENGTH.partial : STRENGTH.exact);
    case "==":
      return STRENGTH.existence;
    default:
      return tokensOf(condition).some((token) => /Equal/.test(token)) ? STRENGTH.exact : STRENGTH.partial;
  }
}
