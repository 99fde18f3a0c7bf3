import type { JsonSchema } from "../../../packages/core/src/settings/json-schema.ts";
import { settingsJsonSchema } from "../../../packages/core/src/settings/schema.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  return table(["Key", "Type", "Default", "Meaning"], rows(settingsJsonSchema(), ""));
}

function rows({ properties = {} }: JsonSchema, prefix: string): string[][] {
  return Object.entries(properties).flatMap(([key, schema]) => {
    if (schema.properties) return rows(schema, `${prefix}${key}.`);
    const fallback = schema.default === undefined ? "" : `\`${JSON.stringify(schema.default)}\``;
    return [[`\`${prefix}${key}\``, typeOf(schema), fallback, schema.description ?? ""]];
  });
}

function typeOf({ type = "", items, enum: values }: JsonSchema): string {
  if (values) return values.map((value) => `\`${String(value)}\``).join(", ");
  return items ? `list of ${typeOf(items)}` : type;
}
