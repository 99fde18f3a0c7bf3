import type { Extent, Shape } from "@jig/syntax/internal";
import type { Patch } from "../../reading/dialect.ts";
import type { Code } from "../code/code.ts";

/** A thing as the base has it, and as the branch does. */
export interface Sides<T> {
  old: T;
  now: T;
}

export type Side = keyof Sides<unknown>;

export function onBothSides<T>(of: (side: Side) => T): Sides<T> {
  return { old: of("old"), now: of("now") };
}

/** Where an edit stands. */
export interface Setting {
  code: Sides<Code>;
  /** The innermost function with a name, on the branch. */
  owner?: { node: Shape; name: string };
  /** The innermost function of any kind. */
  scope?: Sides<Shape>;
  /** The innermost statement. */
  statement?: Shape;
  /** It is in the body of a class. */
  isMember?: boolean;
  isArid?: boolean;
}

/** The smallest part of a change that can be put back by itself. */
export interface Edit extends Setting, Sides<Shape[]> {
  /** They put the base's text back. */
  patches: Patch[];
  /** It changes more than arid code, and more than the list of a function's parameters. */
  isLive: boolean;
  /** Of its first changed word. */
  offset: number;
  /** The same on the base, where it is not the start of `old`. */
  oldOffset?: number;
  /** What a test must run to meet it. */
  reach: Extent;
  /** Edits with the same one make no sense apart. */
  hunk: object;
  /** The two versions of a function whose signature it changes. */
  signature?: Sides<Shape>;
}

/** With the parentheses that its shape leaves out. */
export function extentOf({ start, end, grouped }: Shape, { text }: Code): Extent {
  return grouped ? { start: text.lastIndexOf("(", start - 1), end: text.indexOf(")", end) + 1 } : { start, end };
}

/** The base's text, indented as the branch is at its new place. */
export function moved({ start, end }: Extent, from: number, code: Sides<Code>, to: number): string {
  const text = code.old.text.slice(start, end);
  const [old, now] = [code.old.indentAt(from), code.now.indentAt(to)];
  return code.now.language === "python" && old !== now ? text.replaceAll(`\n${old}`, `\n${now}`) : text;
}
