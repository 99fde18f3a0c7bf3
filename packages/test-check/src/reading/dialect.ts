import type { Shape } from "@jig/syntax/internal";
import { findAll, isCall, isLiteral, tokensOf } from "./shapes.ts";

/** How much an assertion pins down, from "cannot fail" to "one value". */
export const STRENGTH = { constant: 0, existence: 1, partial: 2, exact: 3 } as const;
export type Strength = (typeof STRENGTH)[keyof typeof STRENGTH];

/** A replacement for a stretch of a file. */
export interface Patch {
  start: number;
  end: number;
  text: string;
}

export interface FoundAssertion {
  /** The nodes that say what is asserted, without the message for a failure. */
  parts: Shape[];
  strength: Strength;
  /** How far a number may be off. */
  tolerance?: number;
  /** Makes this assertion one that always fails. */
  sabotage?: Patch;
}

/** A mark that keeps a test from counting: a skip, or an expected failure. */
export interface FoundSkip {
  node: Shape;
  /** Absent where it always holds. */
  conditions?: Shape[];
}

export interface FoundTest {
  /** With its decorators or attributes. */
  start: number;
  end: number;
  /** Those of its groups, then its own. One that is only known at run time is a pattern. */
  titles: (string | RegExp)[];
  /** The marks on it, its groups and its file. Calls inside it are found through `isSkipCall`. */
  skips: FoundSkip[];
  /** How many rows its tables of cases have. */
  rows: number;
}

/** How tests are written in one language. */
export interface Dialect {
  name: "javascript" | "python" | "go" | "rust";
  extensions: RegExp;
  /** The names of files that hold tests. */
  testFiles: RegExp;
  /** Code that shows a file to be a helper of tests, wherever it lies. */
  helperSign?: RegExp;
  findTests: (root: Shape) => FoundTest[];
  /** The marks, such as `.only`, that keep all other tests from running. */
  findFocuses?: (root: Shape) => Shape[];
  /** `above` runs from the root to the node's parent. */
  readAssertion: (node: Shape, above: readonly Shape[]) => FoundAssertion | undefined;
  isSkipCall: (node: Shape) => boolean;
  /** Whether `node` swallows a failure inside its child. */
  catches: (node: Shape, child: Shape) => boolean;
  /** Whether a node can fail a test though it is no assertion, as a call that is handed Go's `t` can. */
  mayFail?: (node: Shape) => boolean;
  /** Added to a source file, makes loading it fail. A compiled language needs none: it always builds the copy. */
  poison?: string;
}

/** The name of a function that most likely asserts. */
export const CHECKER = /^_*(assert|expect|should|verify|check|ensure|must)(?![a-z])/i;

/** An assertion that compares a thing with itself, or two literals, cannot fail for any fault of the code. */
export function strengthOfPair(sides: (Shape | undefined)[], usual: Strength): Strength {
  const [a, b] = sides;
  if (a === undefined) return usual;
  const isFixed = (node: Shape | undefined): boolean => node === undefined || isLiteral(node);
  const isSame = b !== undefined && findAll(a, isCall).length === 0 && tokensOf(a).join(" ") === tokensOf(b).join(" ");
  return isSame || (isFixed(a) && isFixed(b)) ? STRENGTH.constant : usual;
}

export function replacing({ start, end }: Shape, text: string): Patch {
  return { start, end, text };
}
