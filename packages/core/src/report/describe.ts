import { oneLine, plural } from "../text/text.ts";
import { placeOf, type Finding, type Severity } from "./finding.ts";
import type { Report, Ungraded } from "./report.ts";

/** `<command>: could not grade — <cause>. <what to do>` */
export function describeUngraded(command: string, { cause, advice }: Ungraded): string {
  return oneLine(`${command}: could not grade — ${cause.trim().replace(/\.$/, "")}. ${advice ?? ""}`);
}

/** `file:line: error CODE message` */
export function describeFinding(finding: Finding): string {
  const place = placeOf(finding);
  return oneLine(`${place && `${place}: `}${finding.severity} ${finding.code} ${finding.message}`);
}

/** `checklint: 2 errors, 1 warning (checked 3 files)` */
export function describeOutcome({ tool, status, checked, findings, ungraded }: Report): string {
  const count = (wanted: Severity, one: string, many?: string): string[] => {
    const total = findings.filter(({ severity }) => severity === wanted).length;
    return total > 0 ? [plural(total, one, many)] : [];
  };
  const parts = [
    ...count("error", "error"),
    ...count("warning", "warning"),
    ...count("advisory", "advisory", "advisories"),
    ...(ungraded.length > 0 ? [`${ungraded.length} not graded`] : []),
  ];
  if (status === "clean") parts.unshift(parts.length > 0 ? "no errors" : "clean");
  const counts = Object.entries(checked).map(([noun, total]) => plural(total, singular(noun), noun));
  return `${tool}: ${parts.join(", ")}${counts.length > 0 ? ` (checked ${counts.join(", ")})` : ""}`;
}

function singular(noun: string): string {
  return noun.replace(/ies$/, "y").replace(/(ss)es$|s$/, "$1");
}
