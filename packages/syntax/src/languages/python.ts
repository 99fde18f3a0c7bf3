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
import type { Language } from "./language.ts";
import { number, unescapeQuotes, verbatim } from "./literals.ts";

/** A string as its kind, then its text and interpolations, whatever its quotes and prefix. */
const string: Rewrite = (shape) => {
  const prefix = /^[a-z]*/i.exec(shape.text)?.[0].toLowerCase() ?? "";
  const content = ({ text }: Shape): string => {
    const plain = prefix.includes("r") ? text.replaceAll("\\", "\\\\") : unescapeQuotes(text);
    const cased = plain.replace(/\\(?:[xuU][\dA-Fa-f]{2,8}|N\{[^}]*\}|[^])/g, lowerCaseEscape);
    return /[ft]/.test(prefix) ? cased.replace(/([{}])\1/g, "$1") : cased;
  };
  const parts = shape.children
    .slice(1, -1)
    .map((part) => (part.type === "string_content" ? token(part, content(part)) : part));
  return { ...shape, children: [{ ...token(shape, `${prefix.replace(/[^bt]/g, "")}"`), type: "kind" }, ...parts] };
};

function lowerCaseEscape(escape: string): string {
  const digits = { x: 2, u: 4, U: 8, N: escape.length }[escape.charAt(1)] ?? 0;
  return escape.slice(0, 2) + escape.slice(2, 2 + digits).toLowerCase() + escape.slice(2 + digits);
}

/** `"a" "b"` is `"ab"`. */
const concatenatedString: Rewrite = (shape) => {
  const parts: Shape[] = [];
  for (const part of shape.children.flatMap(({ children }, index) => children.slice(index === 0 ? 0 : 1))) {
    const last = parts.at(-1);
    if (last?.type !== "string_content" || part.type !== last.type) parts.push(part);
    else parts[parts.length - 1] = { ...last, text: last.text + part.text, end: part.end };
  }
  return { ...shape, type: "string", children: parts };
};

/** `a, b` is `(a, b)`, and `a,` is `(a,)`. */
const tuple: Rewrite = (shape) => {
  const items = shape.children.filter(({ type }) => !["(", ")", ","].includes(type));
  return { ...shape, type: "tuple", children: [{ ...token(shape, "tuple"), end: shape.start }, ...items] };
};

/** The grammar reads the `(a)` of `for (a) in b` as a tuple. */
const tuplePattern: Rewrite = (shape) => {
  const item = shape.children.length === 3 ? shape.children[1] : undefined;
  return item && !shape.text.slice(item.end - shape.start).includes(",") ? item : tuple(shape);
};

const expressionStatement: Rewrite = (shape) => {
  const [first, ...rest] = shape.children;
  if (rest.length > 0) return tuple(shape);
  // A docstring is Python's comment on a definition.
  return first?.type === "string" && !first.children.some(({ type }) => type === "interpolation") ? undefined : shape;
};

/** `a[1,]` has a tuple for its index, so that comma counts. */
const subscript: Rewrite = (shape) =>
  shape.children.length === 4 && /,\s*\]$/.test(shape.text)
    ? { ...shape, children: [...shape.children, token(shape, "tuple")] }
    : shape;

/** For statements that take a list with or without parentheses. */
const flatList: Rewrite = (shape) =>
  without(
    "(",
    ")",
    ",",
  )({
    ...shape,
    children: shape.children.flatMap((child) => (child.type === "tuple" ? child.children.slice(1) : [child])),
  });

/** Opens each statement with its depth, so that a range of lines changes when it is nested otherwise. */
function withDepths(shape: Shape, depth = 0): Shape {
  const isBlock = shape.type === "block";
  for (const child of shape.children) withDepths(child, isBlock ? depth + 1 : depth);
  const mark = (child: Shape): Shape => ({ ...token(child, `depth ${depth + 1}`), end: child.start + 1 });
  if (isBlock) shape.children = shape.children.flatMap((child) => [mark(child), child]);
  return shape;
}

function isUnion({ type, children }: Shape): boolean {
  return (type === "union_type" || type === "binary_operator") && children[1]?.type === "|";
}

export const python = {
  name: "Python",
  grammars: each([".py", ".pyi", ".pyw"], "python"),
  interpreter: "python",
  declarations: { function_definition: "name", class_definition: "name", type_alias_statement: "left" },
  variables: { assignment: "left", augmented_assignment: "left" },
  functions: ["function_definition", "lambda"],
  wrappers: ["decorated_definition"],
  blocks: ["module", "block"],
  imports: ["import_statement", "import_from_statement"],
  strings: ["string_content"],
  rewrites: {
    ...each([";", "line_continuation"], omit),
    ...each(["integer", "float"], number),
    module: withDepths,
    string,
    format_specifier: verbatim,
    concatenated_string: concatenatedString,
    parenthesized_expression: unwrap,
    ...each(["tuple", "expression_list", "pattern_list"], tuple),
    tuple_pattern: tuplePattern,
    expression_statement: expressionStatement,
    subscript,
    ...each(["import_from_statement", "future_import_statement", "with_clause", "delete_statement"], flatList),
    class_definition: withoutEmpty("argument_list"),
    // In parentheses the grammar reads a type as an expression, so both get one shape.
    type: (shape) => shape.children[0] && { ...shape.children[0], field: shape.field },
    generic_type: (shape) => flatten(shape, ({ type }) => type === "type_parameter"),
    union_type: (shape) => flatten(shape, isUnion),
    binary_operator: (shape) =>
      isUnion(shape) ? flatten(shape, (child) => child.field === "left" && isUnion(child)) : shape,
  },
} satisfies Language;
