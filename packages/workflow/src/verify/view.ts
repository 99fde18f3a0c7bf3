import { describeOutcome, digest, type View } from "@jig/core/internal";
import { findingLines } from "../cli/shared.ts";
import type { Verification } from "./verify.ts";

/** Says what was only linted, so that no format claims more than was done. */
export function verifyView(report: Verification["report"], root: string): View {
  const { status, findings, omissions } = report;
  const notes = omissions.map(({ message }) => `not checked: ${message}`);
  const isUngraded = status === "ungraded" && findings.length === 0;
  return {
    root,
    omissions,
    text: () => (isUngraded ? "" : [...findingLines(findings), ...notes, describeOutcome(report)].join("\n")),
    summary: () => (status === "ungraded" ? "" : [...digest(report), ...notes].join("\n")),
  };
}
