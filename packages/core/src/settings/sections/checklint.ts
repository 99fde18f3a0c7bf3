import * as z from "zod/mini";
import { setting } from "../describe.ts";
import type { ChecklintSettings } from "../types.ts";

export const checklint: z.ZodMiniType<ChecklintSettings> = z.strictObject({
  shell: setting(z.boolean(), "CHECK lines run in a shell, so compound commands are allowed.", false),
  strict: setting(z.boolean(), "Quoted metacharacters count as METACHAR too. No effect with `shell`.", false),
  timeout: setting(z.number().check(z.positive()), "Seconds that a CHECK line may run.", 600),
});
