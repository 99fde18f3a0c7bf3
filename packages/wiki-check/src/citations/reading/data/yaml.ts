import type { Extent } from "@jig/syntax/internal";
import { isMap, isNode, isScalar, isSeq, parseAllDocuments } from "yaml";
import type { DataParser, KeyPath } from "./document.ts";

/** Aliases and `<<` are resolved, so a key changes with the anchor that gives it its value. */
export const parseData: DataParser = (text) => {
  const documents = parseAllDocuments(text, { merge: true, logLevel: "silent" });
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  try {
    return documents.map((document) => ({
      value: document.toJS(),
      extentsOf: (path) => extentsIn(document.contents, path),
    }));
  } catch (error) {
    // An alias has no anchor, or the aliases multiply without end.
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
};

/** A key that comes through an alias is not written here, so the nearest one above it stands in. */
function extentsIn(node: unknown, [step, ...rest]: KeyPath): Extent[] {
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  const value = isSeq(node) && typeof step === "number" ? node.items[step] : pair?.value;
  const inner = rest.length > 0 ? extentsIn(value, rest) : [];
  const ranges = [pair?.key, value].flatMap((part) => (isNode(part) && part.range ? [part.range] : []));
  const [start, end] = [ranges[0]?.[0], ranges.at(-1)?.[1]];
  return inner.length > 0 || start === undefined || end === undefined ? inner : [{ start, end }];
}
