import { CannotGrade, printable, truncate } from "@jig/core/internal";
import { maskSecrets } from "../project/secrets.ts";
import { tidy } from "../text.ts";

const SUMMARY_LIMIT = 64 * 1024;

const UNGRADED = /^[^\s:][^:\n]{0,200}: could not grade\b.*|^\s*\{[^]{0,200}?"status":\s*"ungraded"/m;

/** A summary that is worth judging. Where the tool reached no verdict, no review of it can. */
export function checkSummary(given: string): string {
  const summary = maskSecrets(printable(tidy(given))).trim();
  if (summary === "") {
    throw new CannotGrade("BAD_SUMMARY", "the summary is blank", "Run the tool alone to see why it printed nothing.");
  }
  if (Buffer.byteLength(summary) > SUMMARY_LIMIT) {
    throw new CannotGrade("TOO_LARGE", "the summary is larger than 64 KiB", "Give the tool's `--format summary`.");
  }
  const [line] = UNGRADED.exec(summary) ?? [];
  if (line === undefined) return summary;
  throw toolGaveNoVerdict(line);
}

export function toolGaveNoVerdict(line: string): CannotGrade {
  const cause = `the tool gave no verdict (${truncate(line.replace(/\s+/g, " "), 400)})`;
  return new CannotGrade("TOOL_UNGRADED", cause, "Fix that first.");
}
