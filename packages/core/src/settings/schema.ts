import * as z from "zod/mini";
import { setting } from "./describe.ts";
import type { JsonSchema } from "./json-schema.ts";
import { gate } from "./sections/gate.ts";
import { review } from "./sections/review.ts";
import { toolSections } from "./sections/tools.ts";
import type { Settings } from "./types.ts";

export const settingsSchema: z.ZodMiniType<Settings> = z.strictObject({
  exclude: setting(z.array(z.string().check(z.minLength(1))), "Globs of files that every tool passes over.", []),
  ...toolSections,
  gate: setting(gate, "What `workflow transition` and `workflow verify` ask for."),
  review: setting(review, "Who `review` asks, and what it may spend."),
});

export function settingsJsonSchema(): JsonSchema {
  return z.toJSONSchema(settingsSchema, { target: "draft-7" }) as JsonSchema;
}
