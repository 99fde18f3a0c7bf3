import { sha256 } from "@jig/core/internal";
import type { Extent, LineRange } from "@jig/syntax/internal";
import type { CitedSymbol } from "../footnotes/symbols.ts";

/** What of a file a citation points at. `key` names it in the record. */
export type Part = { key: string } & (
  { kind: "file" } | { kind: "lines"; range: LineRange } | { kind: "symbol"; symbol: CitedSymbol }
);

/**
 * What a part turned out to be: a symbol's definitions, the statements that use it, those that hold it in a string,
 * some lines, the whole file, or nothing.
 */
export const FOUND = ["definition", "use", "string", "lines", "file", "absent"] as const;
export type Found = (typeof FOUND)[number];

export interface Reading {
  found: Found;
  extents: Extent[];
  /** Call it while the reader is lent. */
  print: () => string;
  /** For a definition: its fingerprint without `export` or `pub`, which it often gains when it moves to another file. */
  privatePrint?: () => string;
  /** The definition only fetches the name from other code, as `const start = require("./start")` does. */
  isAlias?: boolean;
}

/** One cited file, as a parser or plain text shows it. */
export interface Reader {
  read: (part: Part) => Reading;
  /** Where the lines that gave a fingerprint are now. Of several copies, the nearest to `near`. */
  findLines: (print: string, near: number) => LineRange | undefined;
}

export const WHOLE_FILE: Part = { key: "*", kind: "file" };
export const ABSENT: Reading = { found: "absent", extents: [], print: () => "absent" };

export function linesPart(range: LineRange): Part {
  return { key: describeRange(range), kind: "lines", range };
}

export function describeRange({ first, last }: LineRange): string {
  return first === last ? String(first) : `${first}-${last}`;
}

/** A fingerprint opens with what was found: `definition:…`. */
export function foundIn(print: string): Found | undefined {
  return FOUND.find((found) => print.startsWith(found));
}

/**
 * The fingerprint of some lines may end with `*` and how many copies of them the file held, which is no part of the
 * code. A variable's ends with `+` and a hash of its mutations, which counts unless the record is too old to have it.
 */
export function isSameCode(a: string, b: string): boolean {
  const end = a.includes("+") && b.includes("+") ? "*" : /[*+]/;
  return a.split(end)[0] === b.split(end)[0];
}

/** 64 bits tell a change from none, and keep the record small. */
export function shortHash(data: string | Uint8Array): string {
  return sha256(data).slice(0, 16);
}
