import { findFrontMatter, type Fences } from "@jig/core/internal";
import { readValue, scalar, type Value } from "./field-value.ts";

export interface Field extends Value {
  /** The index of its key's line. */
  index: number;
}

export interface FrontMatter extends Fences {
  /** An indented key keeps its indent, so that it is never taken for the real one. */
  fields: Map<string, Field>;
}

/**
 * Reads the front matter that starts at a line, or after blank ones. It is looser than YAML, as existing specs need: a
 * value may hold `: `, and the last of two equal keys wins.
 */
export function readFrontMatter(lines: readonly string[], from = 0): FrontMatter | undefined {
  const fences = findFrontMatter(lines, { from });
  if (!fences) return undefined;
  const fields = new Map<string, Field>();
  for (let index = fences.open + 1; index < fences.close; index++) {
    const line = lines[index] ?? "";
    const colon = line.indexOf(":");
    if (colon <= 0 || /^\s*(#|-\s)/.test(line)) continue;
    const value = readValue(line.slice(colon + 1).trim(), linesUnder(lines, index, fences.close));
    fields.set(unquote(line.slice(0, colon).trimEnd()), { ...value, index });
    // The keys of a nested mapping are read too, so that a flag with a stray indent is noticed.
    if (value.value !== "") index += value.lineCount - 1;
  }
  return { ...fences, fields };
}

/** The lines below a key, up to the next key that is indented no further. */
function linesUnder(lines: readonly string[], index: number, close: number): string[] {
  const indent = lines[index]?.search(/\S/) ?? 0;
  const isUnder = (line: string): boolean => line.search(/\S/) > indent || /^\s*($|#|-\s|[\]}])/.test(line);
  let end = index + 1;
  while (end < close && isUnder(lines[end] ?? "")) end++;
  return lines.slice(index + 1, end);
}

export function textField(matter: FrontMatter | undefined, key: string): string {
  const value = matter?.fields.get(key)?.value ?? "";
  return typeof value === "string" ? value : value.join(", ");
}

export function listField(matter: FrontMatter | undefined, key: string): string[] {
  const value = matter?.fields.get(key)?.value ?? [];
  return (typeof value === "string" ? value.split(",").map(scalar) : value).filter(Boolean);
}

/** A value as YAML and the looser readers both read it: plain where that is safe, else in quotes. */
export function toScalar(value: string): string {
  const isPlain =
    /^[\p{L}\d][\p{L}\d _./@+—–():,-]*$/u.test(value) &&
    !/: |[: ]$/.test(value) &&
    !/^(true|false|yes|no|on|off|y|n|null|[\d_.:+e-]+|0[xob][\da-f_]+)$/i.test(value);
  return isPlain || /^\d{4}-\d\d-\d\d$/.test(value) ? value : toJsonLine(value);
}

/** JSON on one line, which is also YAML: the characters that YAML forbids or takes for line ends are escaped. */
export function toJsonLine(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function unquote(key: string): string {
  return /^(["'])(.*)\1$/.exec(key)?.[2] ?? key;
}
