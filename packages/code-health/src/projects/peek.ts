import { join } from "node:path";
import { readText } from "@jig/core/internal";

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

/** The lines of a TOML text whose table and key, joined by a dot, match. It reads broken TOML too. */
export function tomlLines(text: string, name: RegExp): string {
  let table = "";
  const lines = text.split("\n").map((line) => line.trim());
  const kept = lines.flatMap((line) => {
    const header = /^\[+([\w.\-" ]+)\]+\s*(#.*)?$/.exec(line)?.[1];
    if (header !== undefined) table = `${header.replace(/[" ]/g, "")}.`;
    const full = table + (header === undefined ? line : "");
    return line !== "" && !line.startsWith("#") && name.test(full) ? [full] : [];
  });
  return kept.join("\n");
}
