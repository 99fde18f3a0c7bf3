// Every command checks the whole settings file, and core may import no tool. So `npm run docs` copies each tool's section
// from its descriptor into tools.json.
import * as z from "zod/mini";
import { setting } from "../describe.ts";
import type { JsonSchema } from "../json-schema.ts";
import sections from "./tools.json" with { type: "json" };

export const toolSections = toShape(sections);

function toShape(properties: Record<string, JsonSchema>): Record<string, z.ZodMiniType> {
  const entries = Object.entries(properties);
  return Object.fromEntries(
    entries.map(([key, one]) => [key, setting(toZod(one), one.description ?? "", one.default)]),
  );
}

/** zod's own `fromJSONSchema` is not in its small build, and the large one would double a quick command's time. */
function toZod(schema: JsonSchema): z.ZodMiniType {
  const { type, enum: values, items = {}, properties = {}, minimum, exclusiveMinimum, minLength } = schema;
  const bounds = [
    ...(minimum === undefined ? [] : [z.gte(minimum)]),
    ...(exclusiveMinimum === undefined ? [] : [z.gt(exclusiveMinimum)]),
  ];
  if (values) return z.enum(values.map(String));
  if (type === "object") return z.strictObject(toShape(properties));
  if (type === "array") return z.array(toZod(items));
  if (type === "string") return minLength ? z.string().check(z.minLength(minLength)) : z.string();
  return type === "boolean" ? z.boolean() : z.number().check(...bounds);
}
