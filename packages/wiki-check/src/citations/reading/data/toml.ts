import type { Extent } from "@jig/syntax/internal";
import { parse, TomlError } from "smol-toml";
import { KeyLines } from "../../../model/toml-keys.ts";
import { entriesOf, type DataParser, type KeyPath } from "./document.ts";

export const parseData: DataParser = (text) => {
  let value: unknown;
  try {
    value = parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
  const keys = new KeyLines(text, 1);
  const spansOf = (path: KeyPath, inner: unknown): Extent[] => {
    const span = keys.spanOf(path);
    if (span?.kind === "value") return [span];
    const below = entriesOf(inner).flatMap(([key, child]) => spansOf([...path, key], child));
    return span?.kind === "header" ? [span, ...below] : below;
  };
  const valueAt = (path: KeyPath): unknown => path.reduce((outer, key) => new Map(entriesOf(outer)).get(key), value);
  return [{ value, extentsOf: (path) => joined(spansOf(path, valueAt(path)), text) }];
};

/** Joins the spans between which there are only comments and the name of the next key. */
function joined(spans: Extent[], text: string): Extent[] {
  const extents: Extent[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = extents.at(-1);
    const lineStart = text.lastIndexOf("\n", start) + 1;
    if (last && text.slice(last.end, lineStart).replace(/#.*/g, "").trim() === "") last.end = end;
    else extents.push({ start, end });
  }
  return extents;
}
