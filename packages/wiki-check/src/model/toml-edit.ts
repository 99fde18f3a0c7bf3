import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lineEndOf, writeAtomic } from "@jig/core/internal";
import { editableText } from "./editable.ts";
import { wikiFile, type Place } from "./place.ts";
import { KeyLines } from "./toml-keys.ts";
import { parseToml } from "./toml.ts";

export function tomlString(text: string): string {
  return JSON.stringify(text).replaceAll("\u007f", "\\u007f");
}

/** Sets strings in one table of a valid TOML file of the wiki, and keeps every other byte. */
export function editToml(place: Place, name: string, table: string, values: Record<string, string>): void {
  const [path, file] = [join(place.folder, name), wikiFile(place, name)];
  const before = existsSync(path) ? editableText(readFileSync(path), file) : "";
  const after = Object.entries(values).reduce((source, [key, value]) => setString(source, table, key, value), before);
  const written = parseToml(after.replace(/^\uFEFF/, ""), file).table(table);
  const wrong = Object.keys(values).find((key) => written.values[key] !== values[key]);
  if (wrong !== undefined) throw written.stoppage(wrong, "cannot be set in this layout; set it by hand");
  if (after !== before) writeAtomic(path, after);
}

export function setString(source: string, table: string, key: string, value: string): string {
  const keys = new KeyLines(source, 1);
  const splice = (start: number, end: number, text: string): string =>
    source.slice(0, start) + text + source.slice(end);
  const existing = keys.spanOf([table, key]);
  if (existing) return splice(existing.start, existing.end, tomlString(value));

  const eol = lineEndOf(source);
  const pair = `${key} = ${tomlString(value)}`;
  const name = /^[\w-]+$/.test(table) ? table : tomlString(table);
  const holder = keys.spanOf([table]);
  if (!holder) return `${source}${source === "" || source.endsWith("\n") ? "" : eol}${eol}[${name}]${eol}${pair}${eol}`;
  const { kind, start, end } = holder;
  switch (kind) {
    case "header": {
      const lineEnd = end + source.slice(end).search(/\r?\n|$/);
      return splice(lineEnd, lineEnd, eol + pair);
    }
    case "value":
      return splice(start + 1, start + 1, /^\{\s*\}$/.test(source.slice(start, end)) ? ` ${pair} ` : ` ${pair},`);
    case "implied by key":
      return splice(start, start, `${name}.${pair}${eol}`);
    case "implied by header":
      return splice(start, start, `[${name}]${eol}${pair}${eol}${eol}`);
  }
}
