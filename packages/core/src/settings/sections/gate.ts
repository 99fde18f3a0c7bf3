import * as z from "zod/mini";
import { setting } from "../describe.ts";
import type { GateSettings } from "../types.ts";

export const gate: z.ZodMiniType<GateSettings> = z.strictObject({
  tools: setting(
    z.array(z.string()),
    "The tools that `jig gate` runs, all by default. " +
      "If you set this, `jig ci` runs `jig gate`, and `workflow transition` and `jig check` run these tools too.",
  ),
  passes: setting(z.array(z.string()), "The passes that every slice needs for REVIEWED.", ["compliance", "craft"]),
  strict: setting(
    z.boolean(),
    "Refuse evidence with no hashes, and changed files outside a review's deliverables.",
    false,
  ),
  require_model: setting(z.boolean(), "Refuse evidence from the `rules` reviewer.", false),
});
