// A file that holds both source and tests, with each taken from another side of the change.
import { posix } from "node:path";
import type { Shape } from "@jig/syntax/internal";
import { stringify } from "smol-toml";
import { parseToml, readManifest, tableAt } from "../projects/manifests.ts";
import { isForTests, itemsIn } from "../reading/dialects/rust.ts";
import { field } from "../reading/shapes.ts";
import { parseSource } from "../reading/test-file.ts";
import type { Patch } from "../reading/dialect.ts";

const TEST_KEYS = {
  "package.json": ["jest", "mocha", "nyc", "c8", "vitest"],
  "pyproject.toml": ["tool.pytest", "tool.coverage"],
  "Cargo.toml": ["test", "lib.test", "lib.doctest", "package.autotests"],
};

export function isBlended(path: string): boolean {
  return path.endsWith(".rs") || Object.hasOwn(TEST_KEYS, posix.basename(path));
}

/** `source`, with its tests and their settings replaced by those of `tests`. */
export async function blend(path: string, source: string, tests: string): Promise<string> {
  const name = posix.basename(path);
  if (path.endsWith(".rs")) {
    const [own, other] = [await parseSource(path, source), await parseSource(path, tests)];
    return applyPatches(source, spliceTests(own?.root, source.length, other?.root, tests));
  }
  const [own, other] =
    name === "package.json" ? [readManifest(source), readManifest(tests)] : [parseToml(source), parseToml(tests)];
  const before = spell(own);
  for (const key of TEST_KEYS[name as keyof typeof TEST_KEYS]) copyKey(key, other, own);
  if (name === "package.json") {
    // The scripts that build belong to the source.
    const isForBuild = ([script]: [string, unknown]): boolean => /build|compile|generate/.test(script);
    own.scripts = {
      ...tableAt(other, "scripts"),
      ...Object.fromEntries(Object.entries(tableAt(own, "scripts")).filter(isForBuild)),
    };
  }
  if (spell(own) === before) return source;
  return name === "package.json" ? JSON.stringify(own, null, 2) : stringify(own);
}

export function applyPatches(text: string, patches: readonly Patch[]): string {
  let [result, limit] = [text, Infinity];
  for (const { start, end, text: inserted } of patches.toSorted((a, b) => b.start - a.start)) {
    // One that overlaps a later one is left out.
    if (end > limit) continue;
    result = result.slice(0, start) + inserted + result.slice(end);
    limit = start;
  }
  return result;
}

/** Takes a Rust module's test items out, and puts those of the other side at its end. */
function spliceTests(body: Shape | undefined, end: number, other: Shape | undefined, otherText: string): Patch[] {
  const nameOf = ({ node }: { node: Shape }): string | undefined =>
    node.type === "mod_item" ? field(node, "name")?.text : undefined;
  const theirs = itemsIn(other).filter(isForTests);
  const patches = itemsIn(body).flatMap((item): Patch[] => {
    const name = nameOf(item);
    if (isForTests(item) || (name && theirs.some((one) => nameOf(one) === name)))
      return [{ start: item.start, end: item.node.end, text: "" }];
    const inner = name === undefined ? undefined : field(item.node, "body");
    const twin = itemsIn(other).find((one) => nameOf(one) === name);
    return inner ? spliceTests(inner, inner.end - 1, field(twin?.node, "body"), otherText) : [];
  });
  const text = theirs.map(({ start, node }) => `\n${otherText.slice(start, node.end)}\n`).join("");
  return [...patches, { start: end, end, text }];
}

function copyKey(key: string, from: Record<string, unknown>, to: Record<string, unknown>): void {
  const [first = "", second] = key.split(".");
  const value = second === undefined ? from[first] : tableAt(from, first)[second];
  const table = second === undefined ? to : value === undefined ? tableAt(to, first) : (to[first] = tableAt(to, first));
  if (value === undefined) Reflect.deleteProperty(table, second ?? first);
  else table[second ?? first] = value;
}

function spell(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) => (typeof inner === "bigint" ? String(inner) : inner));
}
