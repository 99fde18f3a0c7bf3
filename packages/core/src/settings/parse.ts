import { parse } from "yaml";
import type * as z from "zod/mini";
import { CannotGrade, messageOf } from "../errors.ts";
import { isMapping } from "../text/mapping.ts";
import { nearest, suggest } from "../text/suggest.ts";
import type { JsonSchema } from "./json-schema.ts";
import { settingsJsonSchema, settingsSchema } from "./schema.ts";
import type { Settings } from "./types.ts";

/** Web pages and word processors put these in. They look like spaces, and YAML reads them as letters. */
const ODD_SPACES = /[\u00a0\u2000-\u200b\u202f\u3000]/g;

export function parseSettingsText(text: string, origin: string): Settings {
  try {
    return parseExactly(text, origin);
  } catch (error) {
    const line = lineOfOddSpace(text, messageOf(error), origin);
    if (line === undefined) throw error;
    const cause = `${origin}: line ${line} has a no-break space or another unusual space character`;
    throw new CannotGrade("BAD_SETTINGS", cause, "Type the spaces of that line again.", origin);
  }
}

/** The first line whose odd spaces have a part in a fault: with plain ones, the fault is gone or is another. */
function lineOfOddSpace(text: string, fault: string, origin: string): number | undefined {
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    lines[index] = line.replace(ODD_SPACES, " ");
    if (lines[index] === line) continue;
    try {
      parseExactly(lines.join("\n"), origin);
    } catch (error) {
      if (messageOf(error) === fault) continue;
    }
    return index + 1;
  }
  return undefined;
}

function parseExactly(text: string, origin: string): Settings {
  const invalid = (cause: string, advice: string): CannotGrade =>
    new CannotGrade("BAD_SETTINGS", `${origin}: ${cause}`, advice, origin);
  let document: unknown;
  try {
    document = withoutNulls(parse(text, { logLevel: "error" })) ?? {};
  } catch (error) {
    throw invalid(messageOf(error).split("\n", 1).join().replace(/:$/, ""), "Fix the YAML.");
  }
  const result = settingsSchema.safeParse(document);
  // The round trip drops the keys that have no value.
  if (result.success) return JSON.parse(JSON.stringify(result.data)) as Settings;
  const [issue] = result.error.issues as [z.core.$ZodIssue];
  const path = issue.path.map(String);
  const schema = path.reduce<JsonSchema>(
    (node, key) => node.properties?.[key] ?? node.items ?? {},
    settingsJsonSchema(),
  );
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0] ?? "";
    throw invalid(`unknown key "${[...path, key].join(".")}"`, adviceForKey(key, schema));
  }
  const value = path.reduce<unknown>((node, key) => (node as Record<string, unknown>)[key], document);
  const advice = schema.enum ? suggest(String(value), schema.enum.map(String)) : `It must be ${wanted(schema, issue)}.`;
  throw invalid(`${path.join(".") || "the file"} cannot be ${JSON.stringify(value)}`, advice);
}

/** A key with no value, such as a section that is all comments, sets nothing. It stays, so that a misspelt one is refused. */
function withoutNulls(value: unknown): unknown {
  if (!isMapping(value)) return value ?? undefined;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutNulls(inner)]));
}

/** The nearest key in this section, else one that belongs in a section below it. */
function adviceForKey(key: string, { properties = {} }: JsonSchema): string {
  const siblings = Object.keys(properties);
  const keysOf = (section: string): string[] => Object.keys(properties[section]?.properties ?? {});
  const nested = nearest(key.split(".").at(-1) ?? key, siblings.flatMap(keysOf));
  if (nested === undefined || nearest(key, siblings) !== undefined) return suggest(key, siblings);
  const sections = siblings.filter((section) => keysOf(section).includes(nested));
  return `Did you mean ${nested}, indented under ${sections.join(" or ")}?`;
}

const WANTED: Record<string, string> = {
  boolean: "true or false",
  array: "a list",
  object: "a mapping of keys to values",
  integer: "a whole number",
  string: "text",
};

function wanted({ type = "value of another kind" }: JsonSchema, issue: z.core.$ZodIssue): string {
  const kind = WANTED[type] ?? `a ${type}`;
  if (issue.code !== "too_small") return kind;
  return type === "string"
    ? "text that is not empty"
    : `${kind} ${issue.inclusive ? "of at least" : "above"} ${issue.minimum}`;
}
