import { CannotGrade, decodeText, readStdin, readText, showProgress, type FlagValues } from "@jig/core/internal";
import { isDecisionPath } from "@jig/workflow/internal";
import type { ReviewerOptions, SubjectOptions } from "../run/options.ts";
import { REVIEWER_FLAGS, reviewerOptions } from "./reviewer-flags.ts";

export const TEXT = { type: "string" } as const;
export const SWITCH = { type: "boolean" } as const;

/** What `review <pass>` and `review all` share. */
export const REVIEW_FLAGS = {
  base: TEXT,
  force: SWITCH,
  "settings-from": TEXT,
  ...REVIEWER_FLAGS,
} as const;

export function reviewOptions(flags: FlagValues<typeof REVIEW_FLAGS>): SubjectOptions & ReviewerOptions {
  const steps = new Map<string, string>();
  return {
    base: flags.base,
    force: flags.force,
    settingsFrom: flags["settings-from"],
    ...reviewerOptions(flags),
    onProgress(pass, step) {
      steps.set(pass, step);
      showProgress([...steps].map((entry) => entry.join(": ")).join(" · "));
    },
  };
}

/** `[<spec> <slice> [<deliverable>…]]`. A decision record has no slice. */
export function named([spec, slice, ...deliverables]: string[]): Pick<
  SubjectOptions,
  "spec" | "slice" | "deliverables"
> {
  return spec !== undefined && isDecisionPath(spec) ? { spec } : { spec, slice, deliverables };
}

/** The text behind `--summary-file`. Stdin is touched only for `-`. */
export async function readInput(path: string): Promise<string> {
  if (path !== "-") return readText(path);
  const text = decodeText(await readStdin());
  if (text === undefined) throw new CannotGrade("UNREADABLE", "stdin is not text", "Give UTF-8.");
  return text;
}
