import { appendFileSync } from "node:fs";
import { describeUngraded, messageOf, present, print, toUngraded, type Format, type Output } from "@jig/core/internal";
import type { GateOptions } from "./options.ts";
import type { GateReport } from "./report.ts";
import { gateText, gateView, withIdsInMessages } from "./view.ts";

/** Runs the gate for a command. Of CI's two jobs, only the second writes a job summary. */
export async function showGate(
  run: Promise<GateReport>,
  folder: string,
  format: Format,
  { out, review }: GateOptions,
): Promise<Output> {
  const summarize = out !== undefined && review === false ? () => {} : writeJobSummary;
  const report = await run.catch((error: unknown) => {
    summarize(describeUngraded("jig gate", toUngraded(error)));
    throw error;
  });
  const text = gateText(report, { errors: 200, warnings: 100, lines: 6 });
  summarize(text);
  const output = present(format === "sarif" || format === "github" ? withIdsInMessages(report) : report, format, {
    ...gateView(report, folder),
    // The report that follows the annotations says what was not checked.
    ...(format === "github" && { omissions: [] }),
  });
  // The report has named what was not graded. Said again at the end, it would hide that the verdict is a failure.
  if (format === "text" && report.status === "findings") return { ...output, stderr: "" };
  return format === "github" ? { ...output, stdout: `${output.stdout}\n${gateText(report)}` } : output;
}

/** In a fence that nothing inside can close, so that no finding's words make a link or a heading. */
function writeJobSummary(text: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  try {
    if (file) appendFileSync(file, `### jig gate\n\n${fence}text\n${text}\n${fence}\n\n`);
  } catch (error) {
    print("stderr", `jig gate: could not write the job summary: ${messageOf(error)}`);
  }
}
