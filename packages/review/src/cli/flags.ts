import {
  CannotGrade,
  decodeText,
  misuse,
  positiveNumber,
  readStdin,
  readText,
  showProgress,
  type FlagValues,
} from "@jig/core/internal";
import { isDecisionPath } from "@jig/workflow/internal";
import type { ReviewerOptions, SubjectOptions } from "../run/options.ts";

export const TEXT = { type: "string" } as const;
export const SWITCH = { type: "boolean" } as const;

/** What `review <pass>` and `review all` share. */
export const REVIEW_FLAGS = {
  base: TEXT,
  force: SWITCH,
  "settings-from": TEXT,
  reviewer: TEXT,
  "reviewer-command": TEXT,
  model: TEXT,
  "no-second-look": SWITCH,
  "max-turns": TEXT,
  "max-tokens": TEXT,
  timeout: TEXT,
} as const;

export function reviewOptions(flags: FlagValues<typeof REVIEW_FLAGS>): SubjectOptions & ReviewerOptions {
  const steps = new Map<string, string>();
  return {
    base: flags.base,
    force: flags.force,
    settingsFrom: flags["settings-from"],
    reviewer: flags.reviewer,
    reviewerCommand: flags["reviewer-command"],
    model: flags.model,
    secondLook: flags["no-second-look"] ? false : undefined,
    maxTurns: count("--max-turns", flags["max-turns"]),
    maxTokens: count("--max-tokens", flags["max-tokens"]),
    timeoutSeconds: positiveNumber("--timeout", flags.timeout),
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

function count(flag: string, value: string | undefined): number | undefined {
  const number = positiveNumber(flag, value);
  if (number === undefined || Number.isInteger(number)) return number;
  throw misuse(`${flag} needs a whole number, not "${value}"`, `For example: ${flag} ${Math.ceil(number)}.`);
}
