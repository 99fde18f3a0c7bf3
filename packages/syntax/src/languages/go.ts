import { precedingOfType, type Node } from "../tree/nodes.ts";
import { each, sorting, unwrap, without, type Rewrite } from "../tokens/shape.ts";
import type { Language } from "./language.ts";
import { number, verbatim } from "./literals.ts";

/** A constant that repeats the one above it, or counts with `iota`, takes its value from its place in the list. */
function earlierConstants(node: Node): Node[] {
  if (node.type !== "const_spec") return [];
  const value = node.childForFieldName("value");
  return value === null || /\biota\b/.test(value.text) ? precedingOfType(node, "const_spec") : [];
}

/** `func f() (int)` is `func f() int`. */
const bareResult: Rewrite = (shape) => ({
  ...shape,
  children: shape.children.flatMap((child) => {
    if (child.field !== "result" || child.type !== "parameter_list") return [child];
    return child.children.length > 3 ? [child] : child.children.slice(1, -1);
  }),
});

export const go = {
  name: "Go",
  grammars: { ".go": "go" },
  declarations: each(["function_declaration", "method_declaration", "method_elem", "type_spec", "type_alias"], "name"),
  variables: { ...each(["const_spec", "var_spec", "field_declaration"], "name"), short_var_declaration: "left" },
  functions: ["function_declaration", "method_declaration", "func_literal"],
  wrappers: ["type_declaration", "const_declaration", "var_declaration", "var_spec_list"],
  blocks: ["source_file", "block", "statement_list", "field_declaration_list"],
  imports: ["import_declaration"],
  strings: ["interpreted_string_literal_content", "raw_string_literal_content", "rune_literal"],
  leading: earlierConstants,
  owners: (node) => node.childForFieldName("receiver")?.descendantsOfType("type_identifier").slice(0, 1) ?? [],
  rewrites: {
    ...each(
      [
        "source_file",
        "block",
        "statement_list",
        "field_declaration_list",
        "interface_type",
        "const_declaration",
        "var_spec_list",
        "type_declaration",
      ],
      without(";", "empty_statement"),
    ),
    ...each(["parenthesized_expression", "parenthesized_type"], unwrap),
    ...each(["int_literal", "float_literal", "imaginary_literal"], number),
    ...each(["interpreted_string_literal", "raw_string_literal"], verbatim),
    ...each(["function_declaration", "method_declaration", "method_elem", "func_literal", "function_type"], bareResult),
    import_spec_list: (shape) => without(";")(sorting("import_spec")(shape)),
    // `for ; a; {` is `for a {`.
    for_clause: (shape) =>
      shape.children.every(({ field }) => field === null || field === "condition") ? without(";")(shape) : shape,
  },
} satisfies Language;
