import { oneLine, printable, tally, truncate } from "../../text/text.ts";
import { describeFinding, describeOutcome, describeUngraded } from "../describe.ts";
import { isError, type Finding } from "../finding.ts";
import type { Formatter } from "../format.ts";
import type { Report } from "../report.ts";

export const SUMMARY_BYTES = 2000;

/** What could not be graded comes first, so that no cut can hide it from the reader at the end of a pipe. */
export const summary: Formatter = (report, view) => {
  const lines = report.ungraded.slice(0, 2).map((entry) => truncate(describeUngraded(report.tool, entry), 300));
  if (view.summary) lines.push(view.summary().trimEnd());
  else if (report.status !== "ungraded") lines.push(...digest(report));
  return truncate(printable(lines.join("\n")), SUMMARY_BYTES - "\n".length);
};

export function digest(report: Report): string[] {
  const sample = digestSample(report).map((finding) => `  ${truncate(describeFinding(finding), 200)}`);
  return [digestHeadline(report), ...sample];
}

export function digestHeadline(report: Report): string {
  const codes = tally(report.findings.map(({ code }) => code)).slice(0, 5);
  const top = codes.map(([code, count]) => `${oneLine(code)} (${count})`).join(", ");
  return describeOutcome(report) + (top && `; top codes: ${truncate(top, 200)}`);
}

/** Up to five findings, errors first. */
export function digestSample({ findings }: Report): Finding[] {
  return [...findings.filter(isError), ...findings.filter((finding) => !isError(finding))].slice(0, 5);
}
