import { compareText } from "@jig/core/internal";
import { shortHash, type Reading } from "../reading.ts";
import { entriesOf, type DataDocument, type KeyPath } from "./document.ts";

interface Match {
  document: DataDocument;
  path: KeyPath;
  value: unknown;
  /** The name spells the whole path, and not only its end. */
  isWhole: boolean;
}

/** What a dotted name stands for: the key with that path, or else each key whose path ends so. */
export function readKey(name: string, documents: DataDocument[]): Reading | undefined {
  const all = documents.flatMap((document) => matchesIn(document, name));
  const matches = all.some(({ isWhole }) => isWhole) ? all.filter(({ isWhole }) => isWhole) : all;
  if (matches.length === 0) return undefined;
  const spellings = matches.map(({ path, value }) => `${spell(path.filter(isKey))}=${spell(value)}`).sort();
  return {
    found: "definition",
    extents: matches.flatMap(({ document, path }) => document.extentsOf(path)),
    print: () => `definition:${shortHash(spellings.join("\n"))}`,
  };
}

/** Positions in lists may be written (`steps.0.run`) or left out (`steps.run`). */
function matchesIn(document: DataDocument, name: string): Match[] {
  const matches: Match[] = [];
  const visit = (outer: unknown, above: KeyPath): void => {
    for (const [key, value] of entriesOf(outer)) {
      const path = [...above, key];
      const names = name.endsWith(String(key)) ? [path.join("."), isKey(key) ? path.filter(isKey).join(".") : ""] : [];
      const isWhole = names.includes(name);
      if (isWhole || names.some((own) => own.endsWith(`.${name}`))) matches.push({ document, path, value, isWhole });
      visit(value, path);
    }
  };
  visit(document.value, []);
  return matches;
}

function isKey(step: string | number): boolean {
  return typeof step === "string";
}

/** A value, whatever its layout and the order of its keys. */
function spell(value: unknown): string {
  if (Array.isArray(value) || value instanceof Set) return `[${[...value].map(spell).join(",")}]`;
  if (value instanceof Map) return spell([...value]);
  if (typeof value === "string" || value instanceof Date) return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return `{${entries.map(([key, inner]) => `${JSON.stringify(key)}:${spell(inner)}`).join(",")}}`;
}
