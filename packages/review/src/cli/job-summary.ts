import { appendFileSync } from "node:fs";
import { describeUngraded, messageOf, oneLine, placeOf, print, truncate, type Ungraded } from "@jig/core/internal";
import type { PassResult, ReviewReportFinding } from "../run/report.ts";
import { describeReviewer, describeVerdict, findingsOf, remarkOn } from "./describe.ts";

/** GitHub drops a step's summary that is larger than 1 MiB. */
const SUMMARY_BYTES = 900_000;

/** Adds to the summary page of a GitHub Actions job, where there is one. */
export function writeJobSummary(
  results: readonly PassResult[],
  findings: readonly ReviewReportFinding[],
  ungraded: readonly Ungraded[],
): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const paragraphs = [
    ...results.flatMap((result) => section(result, findingsOf(result, findings))),
    ...ungraded.map((entry) => asText(describeUngraded("review", entry))),
  ];
  try {
    appendFileSync(file, `${truncate(paragraphs.filter(Boolean).join("\n\n"), SUMMARY_BYTES)}\n\n`);
  } catch (error) {
    // The verdict is in the annotations and the exit code all the same.
    print("stderr", `review: could not write the job summary: ${messageOf(error)}`);
  }
}

function section(result: PassResult, findings: readonly ReviewReportFinding[]): string[] {
  const rows = findings
    .toSorted((a, b) => Number(a.code === "NIT") - Number(b.code === "NIT"))
    .map((finding) => [
      finding.code.toLowerCase(),
      placeOf(finding),
      finding.message + remarkOn(finding),
      finding.id ?? "",
    ])
    .map((cells) => `| ${cells.map(asText).join(" | ")} |`);
  return [
    `### review ${result.pass}: ${asText(describeVerdict(result, findings))}`,
    asText(result.reasoning),
    rows.length > 0 ? ["| Kind | Place | Finding | Id |", "|---|---|---|---|", ...rows].join("\n") : "",
    ...[...result.notices, describeReviewer(result)].map(asText),
  ];
}

/** A model's words make no link, image, HTML, heading or table cell. */
function asText(text: string): string {
  return oneLine(text).replace(/[&<>|\\`*_[\]#~$]|:(?=\/\/)/g, (character) => `&#${character.charCodeAt(0)};`);
}
