import { precedingOfType } from "../tree/nodes.ts";
import { flatten, each, unwrap, withChildren, without, type Rewrite } from "../tokens/shape.ts";
import { bareKey, javascript, postfixExpression } from "./javascript.ts";
import type { Language } from "./language.ts";

/** `| A | (B | C)` is `A | B | C`. */
const typeList: Rewrite = (shape) => {
  const parts = flatten(shape, ({ type }) => type === shape.type).children;
  return withChildren(shape, /^[|&]$/.test(parts[0]?.type ?? "") ? parts.slice(1) : parts);
};

/** The grammar reads `await a as T` as `await (a as T)`. */
const awaitExpression: Rewrite = (shape) => {
  const [keyword, cast] = shape.children;
  if (!keyword || !cast || cast.grouped || !/^(as|satisfies)_expression$/.test(cast.type)) return shape;
  const awaited = awaitExpression({ ...shape, children: [keyword, ...cast.children.slice(0, 1)] }) ?? shape;
  return { ...cast, field: shape.field, children: [awaited, ...cast.children.slice(1)] };
};

export const typescript = {
  ...javascript,
  name: "TypeScript",
  grammars: { ...each([".ts", ".mts", ".cts"], "typescript"), ".tsx": "tsx" },
  interpreter: undefined,
  declarations: {
    ...javascript.declarations,
    ...each(
      [
        "function_signature",
        "method_signature",
        "abstract_method_signature",
        "abstract_class_declaration",
        "interface_declaration",
        "type_alias_declaration",
        "enum_declaration",
        "internal_module",
      ],
      "name",
    ),
  },
  variables: {
    ...javascript.variables,
    ...each(["public_field_definition", "property_signature", "enum_assignment"], "name"),
  },
  wrappers: [...javascript.wrappers, "ambient_declaration"],
  blocks: [...javascript.blocks, "interface_body"],
  leading: (definition) => precedingOfType(definition, "decorator"),
  rewrites: {
    ...javascript.rewrites,
    await_expression: awaitExpression,
    non_null_expression: postfixExpression,
    parenthesized_type: unwrap,
    ...each(["union_type", "intersection_type"], typeList),
    ...each(["object_type", "interface_body"], without(",")),
    ...each(
      ["public_field_definition", "property_signature", "method_signature", "enum_assignment", "enum_body"],
      bareKey,
    ),
  },
} satisfies Language;
