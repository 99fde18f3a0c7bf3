import { isMapping } from "@jig/core/internal";
import type { RawFinding } from "@jig/workflow/internal";
import * as z from "zod/mini";
import { parseInput } from "../../tools/schema.ts";
import type { Attempt } from "../corrections.ts";
import { parseJson } from "./read-turn.ts";

// The verdict comes last, so that the model has written its findings before it commits to one.
// No field is called `reasoning`: the API may take that for an attempt to extract the model's own, and refuse.
const input = z.object({
  summary: z.string().check(z.trim(), z.minLength(1)),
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
    "Submits your review and ends it. `summary` is two to four sentences: what you checked and found. " +
    "A finding's `file`, `line` and `quote` are null when it is about something absent.",
  input,
};

export function readSubmission(given: unknown): Attempt {
  const parsed = parseInput(input, tidied(given));
  if ("faults" in parsed) return parsed;
  const findings = parsed.value.findings.map(({ tag, text, file, line, quote }): RawFinding => ({
    tag: /^\W*\[blocker\]/i.test(text) ? "blocker" : tag,
    text,
    file: file || null,
    line: line ?? null,
    quote: quote || null,
  }));
  return { value: { verdict: parsed.value.verdict, reasoning: parsed.value.summary, findings } };
}

/** Some models send the list as a string of JSON, or call the summary by the name that the evidence gives it. */
function tidied(given: unknown): unknown {
  if (!isMapping(given)) return given;
  const findings = typeof given.findings === "string" ? (parseJson(given.findings) ?? given.findings) : given.findings;
  return { ...given, summary: given.summary ?? given.reasoning, findings };
}
