import { oneLine } from "../../text/text.ts";
import { describeFinding, describeOutcome } from "../describe.ts";
import type { Formatter } from "../format.ts";

export const text: Formatter = (report, view) => {
  if (view.text) return view.text();
  if (report.status === "ungraded" && report.findings.length === 0) return "";
  const lines = report.findings.map(
    (finding) => describeFinding(finding) + (finding.fix === undefined ? "" : `\n  fix: ${oneLine(finding.fix)}`),
  );
  return [...lines, describeOutcome(report)].join("\n");
};
