import { compareText } from "@jig/core/internal";
import type { TreeCursor } from "@vscode/tree-sitter-wasm";
import { isComment, type Node } from "../tree/nodes.ts";
import type { ParsedFile } from "../tree/parsed-file.ts";

/** A syntax node as plain data, which a language can rewrite. One with no children is a token. */
export interface Shape {
  type: string;
  /** Its role in its parent, where the grammar names one. */
  field: string | null;
  text: string;
  start: number;
  end: number;
  children: Shape[];
  /** It stood in parentheses. */
  grouped?: boolean;
}

/** Gives the one spelling of a node that formatters spell in several ways, or undefined to leave it out. */
export type Rewrite = (shape: Shape) => Shape | undefined;

/** By node type. A node's children are rewritten before it is. */
export type Rewrites = Readonly<Record<string, Rewrite>>;

const CLOSER = /^[)\]}>|]$/;

/** A whole file as plain data. Undefined for one that holds no code. */
export function shapeOfFile({ root, text, language }: ParsedFile): Shape | undefined {
  return shapeOf(root, text, language.rewrites);
}

/** A node without its comments, spacing and trailing commas, and with the language's rewrites made. */
export function shapeOf(node: Node, source: string, rewrites: Rewrites): Shape | undefined {
  const cursor = node.walk();
  try {
    return read(cursor, node.startIndex, node.endIndex, source, rewrites);
  } finally {
    cursor.delete();
  }
}

/** Each question to the cursor is a call into WebAssembly, so the caller passes on what it has asked. */
function read(cursor: TreeCursor, start: number, end: number, source: string, rewrites: Rewrites): Shape | undefined {
  const { nodeType: type, currentFieldName: field } = cursor;
  if (isComment(type) || start === end) return undefined;
  const shape: Shape = { type, field, text: source.slice(start, end), start, end, children: [] };
  if (cursor.gotoFirstChild()) {
    const children: (Shape | undefined)[] = [];
    let reached = start;
    do {
      const { startIndex, endIndex } = cursor;
      children.push(gap(source, reached, startIndex), read(cursor, startIndex, endIndex, source, rewrites));
      reached = endIndex;
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    children.push(gap(source, reached, end));
    shape.children = children.filter((child) => child !== undefined).filter(isNoTrailingComma);
    if (shape.children.length === 0) return undefined;
  } else if (!cursor.nodeIsNamed) {
    if (shape.text.trim() === "") return undefined;
    // The keyword `string` has the same type as a string.
    if (/^\w/.test(type)) return shape;
  }
  return Object.hasOwn(rewrites, type) ? rewrites[type]?.(shape) : shape;
}

/** A grammar may hide a token, which then shows only as text between two nodes. */
function gap(source: string, start: number, end: number): Shape | undefined {
  if (start === end) return undefined;
  const text = source.slice(start, end).replace(/\\\n|\s+/g, "");
  return text === "" ? undefined : { type: text, field: null, text, start, end, children: [] };
}

function isNoTrailingComma({ type }: Shape, index: number, all: Shape[]): boolean {
  return type !== "," || !CLOSER.test(all[index + 1]?.type ?? "");
}

/** A token in the place of `shape`. */
export function token(shape: Shape, text: string): Shape {
  return { ...shape, text, children: [] };
}

export function withChildren(shape: Shape, children: Shape[]): Shape | undefined {
  return children.length > 0 ? { ...shape, children } : undefined;
}

/** Leaves out the children of these types. */
export function without(...types: string[]): Rewrite {
  return (shape) =>
    withChildren(
      shape,
      shape.children.filter(({ type }) => !types.includes(type)),
    );
}

/** Parentheses can go, because the tree already says what they group. */
export const unwrap: Rewrite = (shape) => {
  const [, inner, ...rest] = shape.children;
  return inner && rest.length === 1 ? { ...inner, field: shape.field, grouped: true } : shape;
};

/** Replaces each child that passes the test with its own children. */
export function flatten(shape: Shape, test: (child: Shape) => boolean): Shape {
  return { ...shape, children: shape.children.flatMap((child) => (test(child) ? child.children : [child])) };
}

/** Leaves out a list that holds nothing but its brackets, as in `new A()`. */
export function withoutEmpty(list: string): Rewrite {
  return (shape) => ({
    ...shape,
    children: shape.children.filter(({ type, children }) => type !== list || children.length > 2),
  });
}

/** Puts the children of these types in a fixed order, as formatters do with imports. The others keep their places. */
export function sorting(...types: string[]): (shape: Shape) => Shape {
  const spelling = ({ text, children }: Shape): string => (children.length > 0 ? children.map(spelling).join() : text);
  return (shape) => {
    const sorted = shape.children
      .filter(({ type }) => types.includes(type))
      .sort((a, b) => compareText(spelling(b), spelling(a)));
    return { ...shape, children: shape.children.map((child) => (types.includes(child.type) && sorted.pop()) || child) };
  };
}

export const omit: Rewrite = () => undefined;

/** Gives several node types the same entry of a table. */
export function each<T>(types: string[], entry: T): Record<string, T> {
  return Object.fromEntries(types.map((type) => [type, entry]));
}
