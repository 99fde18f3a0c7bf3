import { each, omit, token, unwrap, without, withoutEmpty, type Rewrite, type Shape } from "../tokens/shape.ts";
import type { Language } from "./language.ts";
import { dedent, number } from "./literals.ts";

const TEXT = ["string_content", "escape_sequence", '"'];

const singleQuoted: Rewrite = (shape) => token(shape, `"${shape.text.slice(1, -1).replace(/\\(['\\])/g, "$1")}`);

/** With no variable and no escape such as `\n` in it, it equals a string in single quotes. */
const doubleQuoted: Rewrite = (shape) => {
  const isPlain = ({ type, text }: Shape): boolean =>
    TEXT.includes(type) && (type !== "escape_sequence" || /^\\["$\\]$/.test(text));
  if (!shape.children.every(isPlain)) return shape;
  return token(shape, `"${shape.text.slice(1, -1).replace(/\\(["$\\])/g, "$1")}`);
};

/** `array(1)` is `[1]`, and `list($a)` is `[$a]`. */
const shortArray: Rewrite = (shape) => {
  const items = shape.children.filter(({ type }) => !["array", "list", "(", ")", "[", "]"].includes(type));
  return { ...shape, children: [{ ...token(shape, "array"), end: shape.start }, ...items] };
};

const lowerCase: Rewrite = (shape) => token(shape, shape.text.toLowerCase());

export const php = {
  name: "PHP",
  grammars: { ".php": "php" },
  interpreter: "php",
  declarations: each(
    [
      "function_definition",
      "method_declaration",
      "class_declaration",
      "interface_declaration",
      "trait_declaration",
      "enum_declaration",
    ],
    "name",
  ),
  variables: {
    ...each(["property_element", "enum_case"], "name"),
    const_element: "",
    assignment_expression: "left",
  },
  functions: ["function_definition", "method_declaration", "anonymous_function", "arrow_function"],
  wrappers: ["property_declaration", "const_declaration"],
  blocks: ["program", "compound_statement", "declaration_list", "enum_declaration_list", "colon_block"],
  imports: ["namespace_use_declaration"],
  strings: ["string_content", "nowdoc_string"],
  rewrites: {
    empty_statement: omit,
    parenthesized_expression: unwrap,
    string: singleQuoted,
    encapsed_string: doubleQuoted,
    ...each(["heredoc", "nowdoc"], (shape: Shape) => token(shape, dedent(shape.text).replace(/^<<<\s*/, "<<<"))),
    ...each(["integer", "float"], number),
    ...each(["boolean", "null", "primitive_type", "cast_type"], lowerCase),
    ...each(["array_creation_expression", "list_literal"], shortArray),
    ...each(["object_creation_expression", "anonymous_class", "attribute"], withoutEmpty("arguments")),
    match_condition_list: without(","),
  },
} satisfies Language;
