// The names that a stretch of code declares and uses. They tell which edits depend on each other.
import type { Shape } from "@jig/syntax/internal";
import { findAll } from "../../reading/shapes.ts";
import { assignmentIn, definitionIn, isFunction } from "./structure.ts";

/** The field that holds the names which a node binds. */
const BINDERS: Record<string, string> = {
  variable_declarator: "name",
  for_in_statement: "left",
  catch_clause: "parameter",
  field_definition: "property",
  public_field_definition: "name",
  enum_declaration: "name",
  assignment: "left",
  for_statement: "left",
  named_expression: "name",
  as_pattern: "alias",
  short_var_declaration: "left",
  range_clause: "left",
  var_spec: "name",
  const_spec: "name",
  type_spec: "name",
  field_declaration: "name",
  let_declaration: "pattern",
  const_item: "name",
  static_item: "name",
  struct_item: "name",
  enum_item: "name",
  enum_variant: "name",
  macro_definition: "name",
};
const NOT_BOUND = /^(value|right|type|key|return_type)$/;
const OWN_MEMBER = /^(self|this|cls|(module\.)?exports)\.[\w$#]+$/;

function isName({ type, children }: Shape): boolean {
  return children.length === 0 && /identifier(_pattern)?$/.test(type);
}

export function namesUsed(nodes: readonly Shape[]): Set<string> {
  return new Set(nodes.flatMap((node) => findAll(node, isName)).map(({ text }) => text));
}

/** What the nodes declare in the function or file that they stand in. An object's own members count, after a dot. */
export function namesBound(nodes: readonly Shape[]): Set<string> {
  const names = new Set<string>();
  const visit = (node: Shape): void => {
    const defined = definitionIn(node)?.name;
    if (defined !== undefined) names.add(defined);
    if (isFunction(node)) return;
    const { target, name } = assignmentIn(node) ?? {};
    if (target && OWN_MEMBER.test(target.text)) names.add(`.${name}`);
    const isLocalImport = /^import(_from)?_statement$/.test(node.type);
    for (const child of node.children) {
      if (child.field === BINDERS[node.type] || (isLocalImport && child.field === "name"))
        for (const bound of patternNames(child)) names.add(bound);
      visit(child);
    }
  };
  nodes.forEach(visit);
  return names;
}

export function parametersOf(fn: Shape): Shape[] {
  return fn.children
    .filter(({ field }) => field === "parameters" || field === "parameter")
    .flatMap((list) => (list.children.length > 0 ? list.children : [list]))
    .filter((parameter) => patternNames(parameter).length > 0);
}

/** The names in a pattern or a parameter, without those of its types and default values. */
export function patternNames(node: Shape): string[] {
  if (isName(node)) return [node.text];
  if (/^(attribute|subscript)$/.test(node.type)) return [];
  const isBound = ({ field }: Shape): boolean =>
    !NOT_BOUND.test(field ?? "") || (node.type === "pair_pattern" && field === "value");
  return node.children.filter(isBound).flatMap(patternNames);
}
