import { posix } from "node:path";
import type { ListedDefinition } from "@jig/syntax/internal";
import { testItemsIn } from "../reading/dialects/rust.ts";
import type { ParsedSource } from "../reading/test-file.ts";
import type { WithHelpers } from "./assertions.ts";
import type { Side, TestChange } from "./test-change.ts";

interface Definition {
  name: string;
  /** With the names of its owners. */
  path: string;
  /** Without its name and its spaces. */
  code: string;
}

/** The definitions and modules that the change took out of the source, and did not just rename or move. */
export async function removedNames(change: TestChange): Promise<Set<string>> {
  const [before, after] = [await definitionsOf(change, "base"), await definitionsOf(change, "branch")];
  const [old, present] = [new Set(before.map(({ path }) => path)), new Set(after.map(({ path }) => path))];
  const arrived = new Set(after.filter(({ path }) => !old.has(path)).map(({ code }) => code));
  const gone = before.filter(({ path, code }) => !present.has(path) && !arrived.has(code)).map(({ name }) => name);
  const modules = change
    .withRole("source")
    .flatMap(({ before: path, after: now }) => (path && !now ? posix.parse(path).name : []));
  return new Set([...gone, ...modules.filter((name) => !/^(index|__init__|mod|main|lib)$/.test(name))]);
}

/** A removed name that a test used: in its code, in a string such as a mock's target, or as its file's subject. */
export function removedNameIn(units: WithHelpers, removed: ReadonlySet<string>): string | undefined {
  const subject = posix.basename(units[0].file).replace(/^test_|([._-](test|spec))?\.\w+$/g, "");
  const words = units
    .flatMap(({ tokens }) => tokens)
    .flatMap((token) => (/\s/.test(token) ? [] : token.split(/[^\w$]+/)));
  return [...words, subject].find((word) => removed.has(word));
}

/** Those of the changed source files, without the tests that a Rust file holds. */
async function definitionsOf(change: TestChange, side: Side): Promise<Definition[]> {
  const definitions: Definition[] = [];
  for (const { before, after } of change.withRole("source")) {
    const source = await change.parsed(side, side === "base" ? before : after);
    if (source === undefined) continue;
    const tests = source.dialect.name === "rust" ? testItemsIn(source.root) : [];
    const isProduct = (one: ListedDefinition): boolean =>
      !one.isLocal && !tests.some(({ start, node }) => start < one.end && one.start < node.end);
    definitions.push(...source.definitions.filter(isProduct).map((one) => describe(one, source)));
  }
  return definitions;
}

function describe({ name, owners, start, end }: ListedDefinition, { text }: ParsedSource): Definition {
  return {
    name,
    path: [...owners, name].join("."),
    code: text.slice(start, end).replaceAll(name, "").replace(/\s+/g, ""),
  };
}
