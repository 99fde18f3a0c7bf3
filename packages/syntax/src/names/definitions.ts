import type { Language } from "../languages/language.ts";
import { ancestorsOf, childrenOf, type Node } from "../tree/nodes.ts";

export interface Definition {
  node: Node;
  /** A function, class or type, or a variable that holds a function. */
  isCallable: boolean;
  /** Inside a function. */
  isLocal: boolean;
  /** The names that can qualify it: its classes, its receiver, or the object that it is assigned to. */
  owners: string[];
}

const LIST_MARKS = [",", ";", "(", ")"];

/** The definition that an identifier names, if it names one. */
export function definitionNamedBy(identifier: Node, language: Language): Definition | undefined {
  const ancestors = ancestorsOf(identifier);
  // The name may be one level down, as in `exports.start = …` and `$fillable = …`.
  for (const [depth, node] of ancestors.slice(0, 2).entries()) {
    const name = namesOf(node, language).find(({ endIndex }) => endIndex === identifier.endIndex);
    if (!name) continue;
    const outer = ancestors.slice(depth + 1);
    const value = node.childForFieldName("value") ?? node.childForFieldName("right");
    const isCallable =
      Object.hasOwn(language.declarations, node.type) || language.functions.includes(value?.type ?? "");
    const isLocal = outer.some(({ type }) => language.functions.includes(type));
    if (isLocal && !isCallable) return undefined;
    const enclosing = outer.flatMap((ancestor) => namesOf(ancestor, language));
    const declared = [node, ...outer].flatMap((ancestor) => language.owners?.(ancestor) ?? []);
    const owners = [
      ...name.text.split(".").slice(0, -1),
      ...[...enclosing, ...declared].map((owner) => owner?.text ?? ""),
    ];
    return { node, isCallable, isLocal, owners };
  }
  return undefined;
}

/** A definition with its keywords and decorators, in order. Of `const a = 1, b = 2`, the parts of `b` leave `a` out. */
export function partsOf(definition: Node, language: Language): Node[] {
  let parts = [...(language.leading?.(definition) ?? []), definition];
  let inner = definition;
  for (const wrapper of ancestorsOf(definition)) {
    if (!language.wrappers.includes(wrapper.type)) break;
    parts = childrenOf(wrapper).flatMap((child) => {
      if (child.id === inner.id) return parts;
      return child.type === inner.type || child.isExtra || LIST_MARKS.includes(child.type) ? [] : [child];
    });
    inner = wrapper;
  }
  return parts;
}

/** The innermost statement around a node. */
export function statementAround(node: Node, language: Language): Node {
  let statement = node;
  for (const ancestor of ancestorsOf(node)) {
    if (language.blocks.includes(ancestor.type)) break;
    statement = ancestor;
  }
  return statement;
}

/** The names that a node declares, if it is a declaration or a variable. */
export function namesOf(node: Node, { declarations, variables }: Language): Node[] {
  const field = declarations[node.type] ?? variables[node.type];
  if (field === undefined) return [];
  return (field === "" ? [node.firstNamedChild] : node.childrenForFieldName(field)).filter((name) => name !== null);
}
