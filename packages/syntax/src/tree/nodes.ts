import type { Node } from "@vscode/tree-sitter-wasm";

export type { Node };

export function childrenOf(node: Node): Node[] {
  return node.children.filter((child) => child !== null);
}

/** The nodes of these types at or below a node, in the order of the text. */
export function descendantsOf(node: Node, types: readonly string[]): Node[] {
  return node.descendantsOfType([...types]).filter((descendant) => descendant !== null);
}

/** From the parent up to the root. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

/** The run of siblings of one type that ends at a node, such as its attributes. Comments do not break the run. */
export function precedingOfType(node: Node, type: string): Node[] {
  const run: Node[] = [];
  for (let before = node.previousNamedSibling; before; before = before.previousNamedSibling) {
    if (before.type === type) run.unshift(before);
    else if (!isComment(before.type)) break;
  }
  return run;
}

export function isComment(type: string): boolean {
  return type.endsWith("comment");
}
