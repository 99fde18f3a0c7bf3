import type { Shape } from "@jig/syntax/internal";
import {
  CHECKER,
  replacing,
  STRENGTH,
  type Dialect,
  type FoundAssertion,
  type FoundSkip,
  type FoundTest,
  type Strength,
} from "../dialect.ts";
import { field, isCall, namesOf, partsOf, tokensOf } from "../shapes.ts";

/** A function, module or other item, with the attributes before it. */
export interface Item {
  node: Shape;
  attributes: Shape[];
  start: number;
}

export const rust: Dialect = {
  name: "rust",
  extensions: /\.rs$/,
  testFiles: /(^|\/)(tests?|\w+_tests?)\.rs$|(^|\/)tests\//,
  findTests: (root) => testsIn(root, [], []),
  readAssertion,
  isSkipCall: () => false,
  catches: (node, child) => child.field === "arguments" && namesOf(node).at(-1) === "catch_unwind",
  mayFail: (node) =>
    node.type === "try_expression" ||
    (isCall(node) && /^(unwrap|expect)/.test(namesOf(node).at(-1) ?? "")) ||
    node.type === "macro_invocation",
};

export function itemsIn(body: Shape | undefined): Item[] {
  const items: Item[] = [];
  let attributes: Shape[] = [];
  for (const node of partsOf(body)) {
    if (node.type === "attribute_item") attributes.push(node);
    else {
      items.push({ node, attributes, start: (attributes[0] ?? node).start });
      attributes = [];
    }
  }
  return items;
}

/** `#[test]`, `#[tokio::test]` and `#[rstest]` alike. */
export function isTest({ node, attributes }: Item): boolean {
  return node.type === "function_item" && attributes.some(({ text }) => /^#\[\s*(\w+::)*(rs)?test\b/.test(text));
}

/** Whether an item is compiled for tests alone. */
export function isForTests(item: Item): boolean {
  return (
    isTest(item) ||
    item.attributes.some(({ text }) => /^#\[\s*cfg\(\s*(all\((?:[^()]|\([^()]*\))*?)?\btest\b/.test(text))
  );
}

/** The outermost items that are compiled for tests alone, in a file and its inline modules. */
export function testItemsIn(body: Shape | undefined): Item[] {
  return itemsIn(body).flatMap((item) => {
    if (isForTests(item)) return [item];
    return item.node.type === "mod_item" ? testItemsIn(field(item.node, "body")) : [];
  });
}

function testsIn(body: Shape | undefined, titles: string[], inherited: Shape[]): FoundTest[] {
  const outer = [...inherited, ...partsOf(body).filter(({ type }) => type === "inner_attribute_item")];
  return itemsIn(body).flatMap((item): FoundTest[] => {
    const { node, attributes, start } = item;
    const [path, marks] = [
      [...titles, field(node, "name")?.text ?? ""],
      [...outer, ...attributes],
    ];
    if (node.type === "mod_item") return testsIn(field(node, "body"), path, marks);
    const rows = attributes.filter(({ text }) => /^#\[\s*(test_)?case\b/.test(text)).length;
    return isTest(item)
      ? [{ start, end: node.end, titles: path, skips: marks.flatMap((mark) => readSkip(mark, node)), rows }]
      : [];
  });
}

function readSkip(node: Shape, test: Shape): FoundSkip[] {
  const words = tokensOf(node).filter((token) => /^\w/.test(token));
  if (words[0] === "ignore") return [{ node }];
  // It turns a failing assertion into a pass, as an expected failure does.
  if (words[0] === "should_panic") return /\bassert/.test(test.text) ? [{ node }] : [];
  const isConditional =
    words[0] === "cfg" ? words.join() !== "cfg,test" : words[0] === "cfg_attr" && words.includes("ignore");
  return isConditional ? [{ node, conditions: [node] }] : [];
}

function readAssertion(node: Shape): FoundAssertion | undefined {
  if (node.type === "attribute" && node.text.startsWith("should_panic")) {
    return { parts: [node], strength: node.children.length > 1 ? STRENGTH.exact : STRENGTH.partial };
  }
  if (!isCall(node)) return undefined;
  const names = namesOf(node);
  const name = names.at(-1) ?? "";
  if (node.type !== "macro_invocation")
    return names.length === 1 && CHECKER.test(name) ? { parts: [node], strength: STRENGTH.exact } : undefined;
  const macro = field(node, "macro") as Shape;
  if (/^(panic|unreachable)$/.test(name)) return { parts: [macro], strength: STRENGTH.partial };
  const kind = /^(?:debug_)?assert(_eq|_ne)?$/.exec(name);
  if (!kind) return CHECKER.test(name) ? { parts: [node], strength: STRENGTH.exact } : undefined;
  const given = splitAtCommas(node.children.at(-1)?.children.slice(1, -1) ?? []).slice(0, kind[1] ? 2 : 1);
  const [first = "", second] = given.map((side) => side.flatMap(tokensOf).join(" "));
  const strength =
    kind[1] === "_ne"
      ? STRENGTH.existence
      : kind[1]
        ? first === second && !first.includes("(")
          ? STRENGTH.constant
          : STRENGTH.exact
        : strengthOfCondition(first);
  return {
    parts: [macro, ...given.flat()],
    strength,
    sabotage: replacing(node, kind[1] === "_eq" ? "assert_eq!(0, 1)" : "assert!(false)"),
  };
}

function strengthOfCondition(words: string): Strength {
  if (/^true$|\|\| true$|^true \|\|/.test(words)) return STRENGTH.constant;
  return /\|\||!=|is_(some|ok)\b/.test(words)
    ? STRENGTH.existence
    : words.includes("==")
      ? STRENGTH.exact
      : STRENGTH.partial;
}

/** A macro's arguments are only tokens to the parser. */
function splitAtCommas(tokens: Shape[]): Shape[][] {
  const parts: Shape[][] = [[]];
  for (const token of tokens) {
    if (token.text === ",") parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
