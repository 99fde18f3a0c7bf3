import { memoize } from "@jig/core/internal";
import { Lines, type Shape } from "@jig/syntax/internal";
import type { Dialect } from "../../reading/dialect.ts";
import type { ParsedSource } from "../../reading/test-file.ts";
import { findArid } from "./arid.ts";
import { isStatementList, regular } from "./structure.ts";

/** Gives equal texts the same short key, so that a key does not grow with its node. */
export type Keys = (text: string) => string;

export function createKeys(): Keys {
  let count = 0;
  return memoize(() => `#${count++}`);
}

/** One side of a changed source file. */
export class Code {
  readonly file: string;
  readonly text: string;
  readonly language: Dialect["name"];
  readonly root: Shape;
  readonly lines: Lines;
  readonly #arid: Set<Shape>;
  readonly #keys: Keys;

  /** Keys can be compared between all the files that share `keys`. */
  constructor({ file, text, dialect, root }: ParsedSource, keys: Keys) {
    this.file = file;
    this.text = text;
    this.language = dialect.name;
    this.root = regular(root);
    this.lines = new Lines(text);
    this.#arid = findArid(this.root);
    this.#keys = keys;
  }

  isArid(node: Shape): boolean {
    return this.#arid.has(node);
  }

  /** The same for two nodes that differ in comments and layout alone. */
  readonly key = memoize((node: Shape): string =>
    node.children.length === 0 ? node.text : this.#keys(node.children.map((child) => this.key(child)).join(" ")),
  );

  /** The same for two nodes that differ in arid code too. Empty for one that is all arid. */
  readonly liveKey = memoize((node: Shape): string => this.keyWithout(node, undefined));

  /** The live key, with the nodes for which `standIn` gives a text replaced by it. */
  keyWithout(node: Shape, standIn: ((node: Shape) => string | undefined) | undefined): string {
    const given = this.isArid(node) || node.type === "," ? "" : standIn?.(node);
    if (given !== undefined || node.children.length === 0) return given ?? node.text;
    const keys = node.children.map((child) => (standIn ? this.keyWithout(child, standIn) : this.liveKey(child)));
    const live = keys.filter(Boolean);
    return live.length > 1 || isStatementList(node) ? this.#keys(live.join(" ")) : (live[0] ?? "");
  }

  liveTokens(node: Shape): Shape[] {
    if (this.isArid(node) || node.type === ",") return [];
    return node.children.length === 0 ? [node] : node.children.flatMap((child) => this.liveTokens(child));
  }

  lineAt(offset: number): number {
    return this.lines.rangeOf({ start: offset, end: offset }).first;
  }

  /** The white space that begins the line of an offset. */
  indentAt(offset: number): string {
    const start = this.text.lastIndexOf("\n", offset - 1) + 1;
    return /^[ \t]*/.exec(this.text.slice(start, offset))?.[0] ?? "";
  }

  beginsLine(offset: number): boolean {
    const before = offset - this.indentAt(offset).length;
    return before === 0 || this.text[before - 1] === "\n";
  }
}
