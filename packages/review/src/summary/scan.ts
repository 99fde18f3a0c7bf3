import { sarifFindings, sarifReport } from "@jig/code-health/internal";
import { CannotGrade, isError, oneLine, placeOf, plural, truncate, type Finding } from "@jig/core/internal";
import * as z from "zod/mini";
import { maskSecrets } from "../project/secrets.ts";
import { toolGaveNoVerdict } from "./check.ts";

const MOST_RESULTS = 150;
const LINE_BYTES = 400;
const LOOKS_LIKE_SARIF = /^\s*\{(?=[^]*?"runs"\s*:\s*\[)(?=[^]*?("driver"\s*:|sarif|"2\.1\.0"))/;

const scannerRuns = z.object({
  runs: z.array(
    z.object({
      tool: z.object({ driver: z.object({ name: z.nullish(z.string()) }) }),
      invocations: z.nullish(z.array(z.object({ executionSuccessful: z.nullish(z.boolean()) }))),
    }),
  ),
});

/** SARIF becomes a line for each result, since most of it describes rules and quotes code. Other text stays as it is. */
export function readScan(given: string): string {
  const text = given.replace(/^\ufeff/, "");
  if (!LOOKS_LIKE_SARIF.test(text)) return text;
  const document = parseJson(text);
  const [report, { data: { runs = [] } = {} }] = [sarifReport.safeParse(document), scannerRuns.safeParse(document)];
  if (!report.success || runs.length === 0) {
    const cause = "the summary looks like SARIF, but is cut short, malformed or holds no run";
    throw new CannotGrade("BAD_SUMMARY", cause, "Run the scanner alone to see why.");
  }
  const names = [...new Set(runs.map(({ tool }) => oneLine(tool.driver.name ?? "scanner")))].join(", ");
  if (runs.some(({ invocations }) => invocations?.some(({ executionSuccessful }) => executionSuccessful === false))) {
    throw toolGaveNoVerdict(`${names} says that its run failed`);
  }
  const findings = sarifFindings(report.data).sort((a, b) => Number(isError(b)) - Number(isError(a)));
  const rest = findings.length - MOST_RESULTS;
  return [
    `${truncate(names, 200)}: ${plural(findings.length, "result")}`,
    ...findings.slice(0, MOST_RESULTS).map(describe),
    ...(rest > 0 ? [`not shown: ${rest} more`] : []),
  ].join("\n");
}

function describe(finding: Finding): string {
  const line = `${placeOf(finding)} ${finding.severity} ${finding.code} ${finding.message}`;
  return `  ${truncate(oneLine(maskSecrets(line)), LINE_BYTES)}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
