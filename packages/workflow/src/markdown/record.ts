import { CannotGrade, isMapping } from "@jig/core/internal";
import { toJsonLine, toScalar } from "./front-matter.ts";

export type Fields = Record<string, unknown>;

/** Front matter that is valid YAML, with one line for each value, list item or mapping entry, so that it diffs well. */
export function renderFields(fields: Fields): string {
  const lines = Object.entries(fields).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (typeof value === "string") return [`${key}: ${toScalar(value)}`];
    if (typeof value !== "object" || value === null || Object.keys(value).length === 0) {
      return [`${key}: ${toJsonLine(value)}`];
    }
    if (Array.isArray(value)) return [`${key}:`, ...value.map((item) => `  - ${toJsonLine(item)}`)];
    const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
    return [`${key}:`, ...entries.map(([name, entry]) => `  ${toJsonLine(name)}: ${toJsonLine(entry)}`)];
  });
  return ["---", ...lines, "---"].join("\n");
}

/** Reads what `renderFields` wrote, even after a formatter has been over it. Anything but a mapping gives undefined. */
export async function parseFields(lines: readonly string[]): Promise<Fields | undefined> {
  try {
    return parseAsWritten(lines);
  } catch {
    // The YAML parser is many times slower, which shows over thousands of files.
    const { parseYaml } = await import("./yaml.ts");
    const value = parseYaml(lines.join("\n"));
    return isMapping(value) ? value : undefined;
  }
}

export function refuseNewer(file: string, version: unknown, known: number): void {
  if (!(Number(version) > known)) return;
  const cause = `${file} has format version ${Number(version)}, and this jig reads up to ${known}`;
  throw new CannotGrade("NEWER_FORMAT", cause, "Update jig.", file);
}

/** Throws at the first line that `renderFields` would not have written. */
function parseAsWritten(lines: readonly string[]): Fields {
  const fields: Fields = {};
  for (let index = 0; index < lines.length;) {
    const [, key, value] = /^([a-z][a-z_]*):(?: (.+))?$/.exec(lines[index++] ?? "") ?? [];
    if (key === undefined || Object.hasOwn(fields, key)) throw new SyntaxError();
    const block: string[] = [];
    while (value === undefined && lines[index]?.startsWith("  ")) block.push(lines[index++]?.slice(2) ?? "");
    if (value !== undefined) fields[key] = toScalar(value) === value ? value : JSON.parse(value);
    else if (block[0]?.startsWith("- ")) fields[key] = block.map((line): unknown => JSON.parse(line.slice(2)));
    else fields[key] = JSON.parse(block.length > 0 ? `{${block.join(",")}}` : "null");
  }
  return fields;
}
