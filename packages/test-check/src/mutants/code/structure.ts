// The parts of code that a change is cut along. Node types do not clash between the languages, so each table serves all.
import type { Shape } from "@jig/syntax/internal";
import { field, namesOf, partsOf, tokensOf } from "../../reading/shapes.ts";

const STATEMENT_LISTS =
  /^(program|module|source_file|(statement_|match_)?block|(class|switch)_body|(statement|declaration|var_spec)_list)$/;
const COMMA_LISTS =
  /^(object|array|arguments|argument_list|dictionary|list|set|literal_value|field_initializer_list|enum_body)$/;
const FUNCTIONS =
  /^((generator_)?function(_(declaration|expression|definition|item))?|arrow_function|method_(definition|declaration)|lambda|func_literal|closure_expression)$/;
const CONTAINERS = /^((abstract_)?class(_declaration|_definition)?|(impl|trait|mod)_item|internal_module)$/;
const WRAPPERS =
  /^(export_statement|decorated_definition|(lexical|variable)_declaration|expression_statement|literal_element|attributed)$/;
const KEYED = /^(pair|keyword_argument|keyed_element|(shorthand_)?field_initializer|shorthand_property_identifier)$/;

/** Where a value is given a name: the fields of the name and of the value. */
const ASSIGNMENTS: Record<string, [string, string]> = {
  variable_declarator: ["name", "value"],
  assignment_expression: ["left", "right"],
  assignment: ["left", "right"],
  pair: ["key", "value"],
  field_definition: ["property", "value"],
  public_field_definition: ["name", "value"],
  keyword_argument: ["name", "value"],
  keyed_element: ["key", "value"],
  field_initializer: ["field", "value"],
  short_var_declaration: ["left", "right"],
  assignment_statement: ["left", "right"],
  var_spec: ["name", "value"],
  const_spec: ["name", "value"],
  let_declaration: ["pattern", "value"],
};

/** Lists that the grammar gives no node of their own. */
const BARE_LISTS: Record<string, (child: Shape) => boolean> = {
  switch_case: (child) => child.field === "body",
  switch_default: (child) => child.field === "body",
  expression_switch_statement: ({ type }) => type.endsWith("_case"),
  type_switch_statement: ({ type }) => type.endsWith("_case"),
  const_declaration: ({ type }) => type === "const_spec",
};

/** Gives every list one node, whose children are its items in the order of the text, each with its attributes. */
export function regular(node: Shape): Shape {
  let children = node.children.filter(({ text }) => !/^depth \d+$/.test(text)).map(regular);
  if (node.type === "block")
    children = children.flatMap((child) => (child.type === "statement_list" ? child.children : [child]));
  if (isStatementList(node)) children = withAttributes(children.sort((a, b) => a.start - b.start));
  const bare = children.filter(BARE_LISTS[node.type] ?? (() => false));
  if (bare[0]) children.splice(children.indexOf(bare[0]), bare.length, around(bare, "statement_list"));
  return node.children.length > 0 ? { ...node, children } : node;
}

function withAttributes(children: Shape[]): Shape[] {
  const leading: Shape[] = [];
  return children.flatMap((child) => {
    if (/^(attribute_item|decorator)$/.test(child.type) && leading.push(child)) return [];
    return leading.length > 0 ? around([...leading.splice(0), child], "attributed") : child;
  });
}

function around(children: Shape[], type: string): Shape {
  return { type, field: null, text: "", start: children[0]?.start ?? 0, end: children.at(-1)?.end ?? 0, children };
}

// A keyword, such as `function` or `set`, may have the same type as a node.
const isOfKind =
  (types: RegExp) =>
  (node: Shape | undefined): boolean =>
    node !== undefined && node.children.length > 0 && types.test(node.type);

export const isStatementList = isOfKind(STATEMENT_LISTS);
export const isCommaList = isOfKind(COMMA_LISTS);
export const isFunction = isOfKind(FUNCTIONS);
export const isContainer = isOfKind(CONTAINERS);
const isWrapper = isOfKind(WRAPPERS);

export function isKeyed({ type }: Shape): boolean {
  return KEYED.test(type);
}

/** A declaration without its `export`, its decorators and the like. */
export function coreOf(node: Shape): Shape {
  const isOneValue = node.type === "expression_list" && node.children.length === 1;
  const inner = isWrapper(node) || isOneValue ? partsOf(node).at(-1) : undefined;
  return inner ? coreOf(inner) : node;
}

/** The name that a node gives a value, and that value. */
export function assignmentIn(node: Shape): { target: Shape; name: string; value?: Shape } | undefined {
  const [target, value] = ASSIGNMENTS[node.type]?.map((name) => field(node, name)) ?? [];
  if (target === undefined) return undefined;
  const name = namesOf(coreOf(target)).at(-1) || tokensOf(target).join("");
  return { target: coreOf(target), name, value: value && coreOf(value) };
}

/** The function or class that a statement or an entry defines, with its name. */
export function definitionIn(item: Shape): { node: Shape; name: string } | undefined {
  const core = coreOf(item);
  const assignment = assignmentIn(core);
  const node = assignment?.value ?? core;
  if (!isFunction(node) && !isContainer(node)) return undefined;
  const name = assignment?.name ?? field(node, "name")?.text ?? field(node, "type")?.text;
  return name === undefined ? undefined : { node, name };
}

/** The outermost nodes below this one that pass a test. */
export function outermost(node: Shape, test: (node: Shape) => boolean): Shape[] {
  return node.children.flatMap((child) => (test(child) ? [child] : outermost(child, test)));
}
