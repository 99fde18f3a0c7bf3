import { join } from "node:path";
import { isMapping, readText } from "@jig/core/internal";
import { parse, stringify } from "smol-toml";

/** A file's text, or none. Whether it ought to be readable is for the tool that owns it to say. */
export function peek(path: string): string {
  try {
    return readText(path);
  } catch {
    return "";
  }
}

/** The keys of a JSON file's object, or none. */
export function peekJson(path: string): Record<string, unknown> {
  return parseObject(peek(path));
}

/** The packages that a folder's package.json asks for, with their version ranges. */
export function dependenciesOf(folder: string): Record<string, unknown> {
  const { dependencies, devDependencies } = peekJson(join(folder, "package.json"));
  return Object.assign({}, dependencies, devDependencies);
}

export function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** The keys of a TOML text, or undefined where it is broken. */
export function parseToml(text: string): Record<string, unknown> | undefined {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch {
    return undefined;
  }
}

/** The values of some dotted keys of a TOML text, in one spelling. Of broken TOML, the whole text, since any part may count. */
export function tomlSections(text: string, keys: readonly string[]): string {
  const document = parseToml(text);
  if (document === undefined) return text;
  const valueAt = (key: string): unknown =>
    key.split(".").reduce<unknown>((table, name) => (isMapping(table) ? table[name] : undefined), document);
  return stringify(Object.fromEntries(keys.map((key) => [key, valueAt(key)])));
}
