import { isError, listSome } from "@jig/core/internal";
import { isFromProbe, type HealthFinding, type HealthReport } from "../report.ts";
import type { Entry } from "./linter-lines.ts";
import { describePlace } from "./places.ts";

/** The errors of one probe that `fail_on` names. */
export interface Blocking {
  name: string;
  errors: HealthFinding[];
  /** Those that the summary lists. */
  shown: HealthFinding[];
  /** It has the shape of a linter's, so that every reader of summaries takes it for errors. */
  headline: string;
}

export function blockingProbes({ findings, base }: HealthReport): Blocking[] {
  const all = findings.filter(isFromProbe).filter(isError);
  return [...new Set(all.map(({ source }) => source))].sort().map((name) => {
    const errors = all.filter(({ source }) => source === name);
    const files = listSome([...new Set(errors.flatMap(({ file }) => file ?? []))], 3);
    const headline = `${name}: ${errors.length} ${base ? "new " : ""}finding(s) that fail_on blocks, in ${files}`;
    return { name, errors, shown: errors.slice(0, 3), headline };
  });
}

export function blockingEntries(report: HealthReport): Entry[] {
  return blockingProbes(report).map(({ headline, shown }) => [headline, ...shown.map(describePlace)]);
}
