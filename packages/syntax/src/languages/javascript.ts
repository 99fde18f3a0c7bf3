import {
  flatten,
  each,
  omit,
  token,
  unwrap,
  without,
  withoutEmpty,
  type Rewrite,
  type Shape,
} from "../tokens/shape.ts";
import { jsxAttribute, jsxElement } from "./jsx.ts";
import type { Language } from "./language.ts";
import { number, unescapeQuotes } from "./literals.ts";

const FUNCTIONS = [
  "function_declaration",
  "generator_function_declaration",
  "function_expression",
  "generator_function",
  "arrow_function",
  "method_definition",
];
const LOGICAL = ["&&", "||", "??"];

/** Quotes around a key are optional. */
export const bareKey: Rewrite = (shape) => {
  const bare = (child: Shape): Shape =>
    child.type === "string" && ["key", "name", "property"].includes(child.field ?? "")
      ? token(child, child.text.slice(1))
      : child;
  return { ...shape, children: shape.children.map(bare) };
};

/** The three parts of a `for` are told apart by their role, since the semicolons are gone. */
const forStatement: Rewrite = (shape) => ({
  ...shape,
  children: shape.children.flatMap((child) =>
    child.field === null || child.type === "empty_statement" ? [] : [token(child, `for ${child.field}`), child],
  ),
});

/** `a && (b && c)` is `a && b && c`. */
const binaryExpression: Rewrite = (shape) => {
  const operator = shape.children[1]?.type ?? "";
  if (!LOGICAL.includes(operator)) return shape;
  return flatten(shape, (child) => child.type === shape.type && child.children[1]?.type === operator);
};

/** A call, member, index or `!` that follows an expression. */
export function postfixExpression(shape: Shape): Shape {
  const [head, next, ...rest] = shape.children;
  const operand = head?.children.at(-1);
  if (!head || !next || !operand) return shape;
  // The TypeScript grammar reads `await f<T>()` as `(await f)<T>()`.
  if (!head.grouped && /^(await|unary|binary)_expression$/.test(head.type)) {
    const mended = postfixExpression({ ...shape, children: [operand, next, ...rest] });
    return { ...head, field: shape.field, children: [...head.children.slice(0, -1), mended] };
  }
  // `(a?.b).c` throws where `a?.b.c` does not, so these parentheses are not redundant.
  const endsChain = head.grouped && isOptionalChain(head) && !/^(\?\.|!)/.test(next.text);
  return endsChain ? { ...shape, children: [head, token(next, "end of chain"), next, ...rest] } : shape;
}

function isOptionalChain({ type, children: [head, next] }: Shape): boolean {
  if (!/^(member|call|subscript)_expression$/.test(type) || !head || !next) return false;
  return next.text === "?." || isOptionalChain(head);
}

export const javascript = {
  name: "JavaScript",
  grammars: each([".js", ".jsx", ".mjs", ".cjs"], "javascript"),
  interpreter: "node",
  declarations: each([...FUNCTIONS, "class_declaration", "class"], "name"),
  variables: {
    variable_declarator: "name",
    field_definition: "property",
    pair: "key",
    assignment_expression: "left",
  },
  functions: FUNCTIONS,
  wrappers: ["export_statement", "lexical_declaration", "variable_declaration"],
  blocks: ["program", "statement_block", "class_body", "switch_case", "switch_default"],
  imports: ["import_statement"],
  strings: ["string_fragment", "regex_pattern", "jsx_text", "hash_bang_line"],
  rewrites: {
    ";": omit,
    // Only as the body of an `if` or a loop does it mean something, and there its absence says the same.
    empty_statement: omit,
    string: (shape) => token(shape, `"${unescapeQuotes(shape.text.slice(1, -1))}`),
    // `1.0` and `1e0` are `1`, but the `e0` of `0xFFE0` is two digits.
    number: (shape) => token(shape, number(shape)?.text.replace(/^(?!0x)(.*)(?:\.|e0)$/, "$1") ?? ""),
    regex_flags: (shape) => token(shape, [...shape.text].sort().join("")),
    parenthesized_expression: unwrap,
    formal_parameters: (shape) => (shape.children.length > 2 ? without("(", ")")(shape) : shape),
    new_expression: withoutEmpty("arguments"),
    for_statement: forStatement,
    binary_expression: binaryExpression,
    ...each(["member_expression", "call_expression", "subscript_expression"], postfixExpression),
    ...each(["pair", "pair_pattern", "method_definition", "field_definition"], bareKey),
    jsx_element: jsxElement,
    jsx_attribute: jsxAttribute,
  },
} satisfies Language;
