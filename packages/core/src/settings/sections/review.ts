import * as z from "zod/mini";
import { setting } from "../describe.ts";
import type { ReviewSettings } from "../types.ts";

// A branch can edit this file. So it has no address, key or command, and must never get one.
export const review: z.ZodMiniType<ReviewSettings> = z.strictObject({
  reviewer: setting(z.enum(["auto", "anthropic", "claude", "rules"]), "Who reviews.", "auto"),
  model: setting(z.string().check(z.minLength(1)), "The model that the reviewer asks."),
  second_look: setting(z.boolean(), "Have a second call try to refute each new blocker.", true),
  max_turns: setting(z.int().check(z.minimum(1)), "The most turns of one conversation with a model.", 40),
  max_tokens: setting(z.int().check(z.minimum(1)), "Token limit for one pass, including cached tokens.", 5_000_000),
  timeout: setting(z.number().check(z.positive()), "The most seconds that one pass may take.", 1200),
});
