import { findFrontMatter, type Fences } from "@jig/core/internal";

export interface Field {
  value: string | string[];
  /** The index of its line. */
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
  let last: Field | undefined;
  for (let index = fences.open + 1; index < fences.close; index++) {
    const line = lines[index] ?? "";
    const item = /^\s*-\s+(.*)$/.exec(line)?.[1];
    const colon = line.indexOf(":");
    if (item !== undefined) {
      if (last?.value === "") last.value = [];
      if (Array.isArray(last?.value)) last.value.push(scalar(item));
    } else if (colon > 0 && !line.trimStart().startsWith("#")) {
      last = { value: valueOf(line.slice(colon + 1).trim()), index };
      fields.set(unquote(line.slice(0, colon).trimEnd()), last);
    }
  }
  return { ...fences, fields };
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

function valueOf(text: string): string | string[] {
  const list = /^\[(.*?)\]\s*(#.*)?$/.exec(text)?.[1];
  return list === undefined ? scalar(text) : list.split(",").map(scalar).filter(Boolean);
}

function scalar(text: string): string {
  const value = text.trim();
  const quoted = /^(["'])(.*?)\1\s*(#.*)?$/.exec(value)?.[2];
  return quoted ?? (value.split("#", 1)[0] ?? "").trimEnd();
}

function unquote(key: string): string {
  return /^(["'])(.*)\1$/.exec(key)?.[2] ?? key;
}
