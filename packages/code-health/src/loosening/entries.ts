// Settings in any format, as one flat list. Comments, layout and order drop out.
import { posix } from "node:path";
import { isMapping } from "@jig/core/internal";
import { parse as parseYaml } from "yaml";
import { parseToml, peek } from "../projects/peek.ts";
import { entriesOfCode } from "./code.ts";

/** One value, with the keys that lead to it. Each item of a list is an entry of its own. */
export interface Entry {
  keys: string[];
  value: string;
  /** Which object of a list of configurations it is in. */
  block?: number;
}

/** Keys that only say where a tool's settings are kept, which differs from one file to another. */
const WRAPPERS = ["tool.ruff", "lint", "eslintConfig"];

/** Undefined where the text cannot be read. */
export function entriesOf(path: string, text: string): Entry[] | undefined {
  return read(posix.basename(path), text)?.flatMap(({ keys, value, ...rest }) =>
    spellOut(value).map((one) => ({ ...rest, keys: keys.filter((key) => !WRAPPERS.includes(key)), value: one })),
  );
}

/** `*.{js,ts}` is two globs. */
function spellOut(value: string): string[] {
  const [, before = "", choices, after = ""] = /^([^{]*)\{([\w,]+)\}([^{]*)$/.exec(value) ?? [];
  return choices === undefined ? [value] : choices.split(",").map((choice) => before + choice + after);
}

/** The entries of the first of these files that has any. */
export function settingsIn(paths: readonly string[]): Entry[] {
  return paths.map((path) => entriesOf(path, peek(path)) ?? []).find(({ length }) => length > 0) ?? [];
}

function read(name: string, text: string): Entry[] | undefined {
  if (name.endsWith("ignore")) {
    const lines = text.split("\n").map((line) => line.trim());
    return lines.filter((line) => /^[^#]/.test(line)).map((value) => ({ keys: ["ignore"], value }));
  }
  if (name.endsWith(".toml")) {
    const document = parseToml(text);
    return document && flatten(document, []);
  }
  if (/\.ya?ml$/.test(name) || (name.endsWith("rc") && !/^\s*[{/]/.test(text))) return readYaml(text);
  return entriesOfCode(text, name === "eslint-suppressions.json" ? ["suppressions"] : []);
}

function readYaml(text: string): Entry[] | undefined {
  try {
    return flatten(parseYaml(text, { logLevel: "error" }), []);
  } catch {
    return undefined;
  }
}

function flatten(value: unknown, keys: string[]): Entry[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) {
    return value.length === 0 ? [{ keys, value: "" }] : value.flatMap((item) => flatten(item, keys));
  }
  if (isMapping(value)) return Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...keys, key]));
  return [{ keys, value: String(value) }];
}
