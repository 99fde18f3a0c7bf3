import type { Extent } from "../tree/extent.ts";
import { Lines, type LineRange } from "../tree/lines.ts";
import { descendantsOf } from "../tree/nodes.ts";
import type { ParsedFile } from "../tree/parsed-file.ts";
import { definitionNamedBy, namesOf, partsOf, type Definition } from "./definitions.ts";

/** A definition as plain data, which outlives the tree. Its extent includes its keywords and decorators. */
export interface ListedDefinition extends Extent, Omit<Definition, "node"> {
  name: string;
  lines: LineRange;
}

const IDENTIFIER = /^(?:r?#)?[\p{L}_$][\p{L}\p{N}_$]*$/u;

/** A file's functions, types, constants and members, in the order of the text. A function's own variables are left out. */
export function listDefinitions({ text, root, language }: ParsedFile): ListedDefinition[] {
  const lines = new Lines(text);
  const types = [...Object.keys(language.declarations), ...Object.keys(language.variables)];
  const names = descendantsOf(root, types).flatMap((node) => namesOf(node, language));
  return names.flatMap((name) => {
    // Of `exports.start` the name is `start`. A pattern such as `[a, b]` has none.
    const identifier = IDENTIFIER.test(name.text) ? name : name.lastChild;
    if (!identifier || !IDENTIFIER.test(identifier.text)) return [];
    const definition = definitionNamedBy(identifier, language);
    if (!definition) return [];
    const { node, ...facts } = definition;
    const parts = partsOf(node, language);
    const extent = { start: (parts[0] ?? node).startIndex, end: (parts.at(-1) ?? node).endIndex };
    return [{ name: identifier.text, ...facts, ...extent, lines: lines.rangeOf(extent) }];
  });
}
