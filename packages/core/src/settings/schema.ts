import * as z from "zod/mini";
import { setting } from "./describe.ts";
import { checklint } from "./sections/checklint.ts";
import { codeHealth } from "./sections/code-health.ts";
import { gate } from "./sections/gate.ts";
import { review } from "./sections/review.ts";
import type { Settings } from "./types.ts";

export const settingsSchema: z.ZodMiniType<Settings> = z.strictObject({
  exclude: setting(z.array(z.string().check(z.minLength(1))), "Globs of files that every tool passes over.", []),
  checklint: setting(checklint, "How CHECK lines are judged and run, by the command and the gate alike."),
  code_health: setting(codeHealth, "What `code-health` checks."),
  gate: setting(gate, "What `workflow transition` and `workflow verify` ask for."),
  review: setting(review, "Who `review` asks, and what it may spend."),
});

export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
}

export function settingsJsonSchema(): JsonSchema {
  return z.toJSONSchema(settingsSchema, { target: "draft-7" }) as JsonSchema;
}
