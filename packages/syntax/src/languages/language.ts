import type { Node } from "../tree/nodes.ts";
import type { Rewrites } from "../tokens/shape.ts";

/** By node type, the field that holds the name. An empty one stands for the first named child. */
export type NameFields = Readonly<Record<string, string>>;

/** What we know of a language, in the node types of its tree-sitter grammar. */
export interface Language {
  name: string;
  /** The grammar for each file extension. */
  grammars: Readonly<Record<string, string>>;
  /** What the `#!` line of a script without an extension names. Its grammar is the first one. */
  interpreter?: string;
  /** Functions, methods, classes and types. */
  declarations: NameFields;
  /** Constants, fields and members. One inside a function is a definition only if it holds a function. */
  variables: NameFields;
  functions: readonly string[];
  /** Nodes that belong to the definition inside them, as `export` and decorators do. */
  wrappers: readonly string[];
  /** Nodes whose children are statements. */
  blocks: readonly string[];
  imports: readonly string[];
  /** Nodes that hold words but no identifier. */
  strings: readonly string[];
  /** The earlier siblings that belong to a definition. */
  leading?: (definition: Node) => Node[];
  /** The types that the methods in a node belong to, where the node does not itself define them. */
  owners?: (node: Node) => (Node | null)[];
  rewrites: Rewrites;
}
