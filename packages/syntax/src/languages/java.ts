import { compareText } from "@jig/core/internal";
import { each, sorting, token, unwrap, without, type Rewrite } from "../tokens/shape.ts";
import type { Language } from "./language.ts";
import { dedent, number } from "./literals.ts";

/** Formatters put `static public` in the customary order. Annotations keep theirs. */
const modifiers: Rewrite = (shape) => {
  const annotations = shape.children.filter(({ children }) => children.length > 0);
  const keywords = shape.children.filter(({ children }) => children.length === 0);
  return { ...shape, children: [...annotations, ...keywords.sort((a, b) => compareText(a.text, b.text))] };
};

export const java = {
  name: "Java",
  grammars: { ".java": "java" },
  declarations: each(
    [
      "class_declaration",
      "interface_declaration",
      "enum_declaration",
      "record_declaration",
      "annotation_type_declaration",
      "annotation_type_element_declaration",
      "method_declaration",
      "constructor_declaration",
    ],
    "name",
  ),
  variables: each(["variable_declarator", "enum_constant"], "name"),
  functions: ["method_declaration", "constructor_declaration", "lambda_expression"],
  wrappers: ["field_declaration", "constant_declaration", "local_variable_declaration"],
  blocks: ["block", "class_body", "interface_body", "constructor_body", "switch_block_statement_group"],
  imports: ["import_declaration"],
  strings: ["string_fragment", "multiline_string_fragment", "character_literal"],
  rewrites: {
    parenthesized_expression: unwrap,
    ...each(["block", "class_body", "interface_body", "enum_body_declarations"], without(";")),
    ...each(["decimal_integer_literal", "hex_integer_literal", "binary_integer_literal"], number),
    ...each(["decimal_floating_point_literal", "hex_floating_point_literal"], number),
    string_literal: (shape) => token(shape, dedent(shape.text)),
    inferred_parameters: without("(", ")"),
    enum_body: without(","),
    resource_specification: without(";"),
    modifiers,
    program: (shape) => without(";")(sorting("import_declaration")(shape)),
  },
} satisfies Language;
