import * as z from "zod/mini";
import { setting } from "../describe.ts";
import type { CodeHealthSettings } from "../types.ts";

export const codeHealth: z.ZodMiniType<CodeHealthSettings> = z.strictObject({
  base: setting(z.string().check(z.minLength(1)), "Gate only on findings that are new since this ref, as `--base`."),
  all: setting(z.boolean(), "Check every project below the target, as `--all`.", false),
  ecosystem: setting(z.string().check(z.minLength(1)), "Check only this ecosystem, as `--ecosystem`."),
  advisory: setting(z.boolean(), "Run the advisory probes.", true),
  timeout: setting(z.number().check(z.positive()), "Seconds that a whole check may take, as `--timeout`.", 600),
});
