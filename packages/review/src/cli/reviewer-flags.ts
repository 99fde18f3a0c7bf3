// Who reviews, and at what cost. `jig gate` takes these too, and loads nothing else of this package for them.
import { misuse, positiveNumber, type FlagValues } from "@jig/core/internal";
import type { ReviewerOptions } from "../run/options.ts";

const TEXT = { type: "string" } as const;

export const REVIEWER_FLAGS = {
  reviewer: TEXT,
  "reviewer-command": TEXT,
  model: TEXT,
  "no-second-look": { type: "boolean" },
  "max-turns": TEXT,
  "max-tokens": TEXT,
  timeout: TEXT,
} as const;

export function reviewerOptions(flags: FlagValues<typeof REVIEWER_FLAGS>): Omit<ReviewerOptions, "onProgress"> {
  return {
    reviewer: flags.reviewer,
    reviewerCommand: flags["reviewer-command"],
    model: flags.model,
    secondLook: flags["no-second-look"] ? false : undefined,
    maxTurns: count("--max-turns", flags["max-turns"]),
    maxTokens: count("--max-tokens", flags["max-tokens"]),
    timeoutSeconds: positiveNumber("--timeout", flags.timeout),
  };
}

function count(flag: string, value: string | undefined): number | undefined {
  const number = positiveNumber(flag, value);
  if (number === undefined || Number.isInteger(number)) return number;
  throw misuse(`${flag} needs a whole number, not "${value}"`, `For example: ${flag} ${Math.ceil(number)}.`);
}
