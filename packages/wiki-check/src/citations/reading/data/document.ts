import type { Extent } from "@jig/syntax/internal";

/** The way to a value: keys, and positions in lists. */
export type KeyPath = (string | number)[];

/** A parsed JSON, YAML or TOML document. */
export interface DataDocument {
  value: unknown;
  /** Where a key is written, with its value. A TOML table can be in several places. */
  extentsOf: (path: KeyPath) => Extent[];
}

/** Gives undefined for a text that is not valid. A YAML file can hold several documents. */
export type DataParser = (text: string) => DataDocument[] | undefined;

/** The entries of a table or list. Other values have none. */
export function entriesOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return typeof value === "object" && value !== null && !(value instanceof Date) ? Object.entries(value) : [];
}
