import * as z from "zod/mini";
import { parseInput } from "../../tools/schema.ts";
import type { Attempt } from "../corrections.ts";

// The verdict comes last, so that the model has written its findings before it commits to one.
const input = z.object({
  reasoning: z.string().check(z.trim(), z.minLength(1)),
  findings: z.array(
    z.object({
      tag: z.enum(["blocker", "nit", "strength"]),
      file: z.nullish(z.string()),
      line: z.nullish(z.int()),
      quote: z.nullish(z.string()),
      text: z.string().check(z.trim(), z.minLength(1)),
    }),
  ),
  verdict: z.enum(["pass", "needs-changes", "fail"]),
});

export const submitReview = {
  name: "submit_review",
  description:
    "Submits your review and ends it. `reasoning` is two to four sentences: what you checked, and why this verdict. " +
    "A finding's `file`, `line` and `quote` are null when it is about something absent.",
  input,
};

export function readSubmission(given: unknown): Attempt {
  const parsed = parseInput(input, given);
  if ("faults" in parsed) return parsed;
  const findings = parsed.value.findings.map(({ tag, text, file, line, quote }) => ({
    tag,
    text,
    file: file || null,
    line: line ?? null,
    quote: quote || null,
  }));
  return { value: { ...parsed.value, findings } };
}
