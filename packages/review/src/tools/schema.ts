import en from "zod/v4/locales/en.js";
import * as z from "zod/mini";

/** A model's input, or what is wrong with it in words that the model can act on. */
export function parseInput<T>(schema: z.ZodMiniType<T>, input: unknown): { value: T } | { faults: string[] } {
  const parsed = schema.safeParse(input, { error: en().localeError });
  if (parsed.success) return { value: parsed.data };
  return { faults: parsed.error.issues.map(({ path, message }) => `${path.join(".") || "input"}: ${message}.`) };
}

export function toInputSchema(schema: z.ZodMiniType): { type: "object" } {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return { ...rest, type: "object" };
}
