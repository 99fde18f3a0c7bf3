import { precedingOfType, type Node } from "../tree/nodes.ts";
import { flatten, each, omit, sorting, token, unwrap, without, type Rewrite, type Shape } from "../tokens/shape.ts";
import type { Language } from "./language.ts";
import { number, verbatim } from "./literals.ts";

const JUMPS = ["return_expression", "break_expression", "continue_expression"];

/** rustfmt puts braces around a long closure body or match arm, and takes them off a short one. */
const bareBody: Rewrite = (shape) => {
  const bare = (child: Shape): Shape => {
    const isBody = child.type === "block" && (child.field === "body" || child.field === "value");
    const inner = isBody && child.children.length === 3 ? child.children[1] : undefined;
    return inner ? bare({ ...inner, field: child.field }) : child;
  };
  return without(",")({ ...shape, children: shape.children.map(bare) });
};

/** The same in a macro's arguments, which the grammar leaves as bare tokens. */
const tokenTree: Rewrite = (shape) => ({
  ...shape,
  children: shape.children.flatMap((child, index, all) => {
    const isBody = child.children[0]?.type === "{" && /^\|\|?$/.test(all[index - 1]?.text ?? "");
    const endsArgument = /^[,)\]]$/.test(all[index + 1]?.text ?? "");
    const isOneExpression = !child.children.some(({ text }) => text === ";");
    return isBody && endsArgument && isOneExpression ? child.children.slice(1, -1) : [child];
  }),
});

/** A semicolon changes the value of a block, except after a jump. */
const expressionStatement: Rewrite = (shape) =>
  JUMPS.includes(shape.children[0]?.type ?? "") ? without(";")(shape) : shape;

/** rustfmt sorts what a `use` names. */
const useList: Rewrite = (shape) => without("{", "}", ",")(sorting(...shape.children.map(({ type }) => type))(shape));

/** The `Server` of `impl<T> Bind for net::Server<T>`. */
function typeName(node: Node | null): Node | null {
  const inner = node?.childForFieldName("type") ?? node?.childForFieldName("name");
  return inner ? typeName(inner) : node;
}

export const rust = {
  name: "Rust",
  grammars: { ".rs": "rust" },
  declarations: each(
    [
      "function_item",
      "function_signature_item",
      "struct_item",
      "enum_item",
      "enum_variant",
      "union_item",
      "trait_item",
      "type_item",
      "mod_item",
      "macro_definition",
    ],
    "name",
  ),
  variables: { ...each(["const_item", "static_item", "field_declaration"], "name"), let_declaration: "pattern" },
  functions: ["function_item", "closure_expression"],
  wrappers: [],
  blocks: ["source_file", "block", "declaration_list", "field_declaration_list", "enum_variant_list"],
  imports: ["use_declaration"],
  strings: ["string_content", "char_literal"],
  leading: (definition) => precedingOfType(definition, "attribute_item"),
  owners: (node) =>
    node.type === "impl_item" ? ["type", "trait"].map((field) => typeName(node.childForFieldName(field))) : [],
  rewrites: {
    empty_statement: omit,
    parenthesized_expression: unwrap,
    ...each(["integer_literal", "float_literal"], number),
    string_literal: (shape) =>
      token(
        shape,
        shape.text.replace(/\\(?:\n\s*|([^]))/g, (all, kept) => (kept ? all : "")),
      ),
    raw_string_literal: verbatim,
    ...each(["closure_expression", "match_arm"], bareBody),
    expression_statement: expressionStatement,
    token_tree: tokenTree,
    use_list: useList,
    ...each(["source_file", "declaration_list", "block"], sorting("use_declaration")),
    where_clause: without(","),
    or_pattern: (shape) => without("|")(flatten(shape, ({ type }) => type === shape.type)),
  },
} satisfies Language;
