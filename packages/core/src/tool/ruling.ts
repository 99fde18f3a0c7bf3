// What a tool's result means where no model is asked: each error is a blocker, and all else a nit.
import { describeFinding } from "../report/describe.ts";
import { isError, placeOf } from "../report/finding.ts";
import { digestHeadline, digestSample } from "../report/formats/summary.ts";
import type { Report } from "../report/report.ts";
import { oneLine, truncate } from "../text/text.ts";

export interface Objection {
  tag: "blocker" | "nit";
  text: string;
  file?: string;
  line?: number;
}

export interface Ruling {
  objections: Objection[];
  /** A sentence or two: what the tool said, and what it did not measure. */
  basis: string;
}

const COUNT = String.raw`(?:clean|no errors|\d+ (?:errors?|warnings?|advisory|advisories))`;
const OUTCOME = new RegExp(String.raw`^(${COUNT}(?:, ${COUNT})*) \(checked [^)]*[1-9][^)]*\)(?:; top codes: .*)?$`);
const LISTED = /^ +(?:(\S.*?)(?::(\d+))?: )??(error|warning|advisory) (\S.*)$/;

/** The ruling on a report. Its words are those of the summary, since a waiver names a blocker by a hash of them. */
export function rulingOf(report: Report): Ruling {
  const listed = digestSample(report).map((finding): Objection => {
    const { severity, file, line } = finding;
    const lead = oneLine(`${file === undefined ? "" : `${placeOf(finding)}: `}${severity}`);
    const text = truncate(describeFinding(finding), 200).slice(lead.length + 1);
    return { tag: isError(finding) ? "blocker" : "nit", text: text || finding.code, file, line };
  });
  const errors = report.findings.filter(isError).length;
  return withRest(digestHeadline(report), listed, errors, report.findings.length - errors);
}

/** The ruling on a summary in core's own shape: `tool: 2 errors (checked 3 files)`, then a few findings. */
export function readRuling(tool: string, summary: string): Ruling | undefined {
  const [head = "", ...lines] = summary.split("\n").filter((line) => line.trim() !== "");
  const [, name = "", rest = ""] = /^([^:]+): (.*)$/.exec(head) ?? [];
  const counts = name === tool || name.startsWith(`${tool} `) ? OUTCOME.exec(rest)?.[1] : undefined;
  const listed = lines.map(readListed).filter((objection) => objection !== undefined);
  if (counts === undefined || listed.length < lines.length) return undefined;
  const countOf = (word: string): number => Number(new RegExp(String.raw`(\d+) ${word}`).exec(counts)?.[1] ?? 0);
  return withRest(head, listed, countOf("error"), countOf("warning") + countOf("advisor"));
}

/** One more objection stands for those that are not listed, so that waiving the listed ones clears no others. */
function withRest(headline: string, listed: Objection[], errors: number, others: number): Ruling {
  const rest = (tag: Objection["tag"], total: number): Objection[] =>
    total > listed.filter((objection) => objection.tag === tag).length ? [{ tag, text: headline }] : [];
  return { objections: [...listed, ...rest("blocker", errors), ...rest("nit", others)], basis: `${headline}.` };
}

/** A line as `describeFinding` writes it, indented. */
function readListed(line: string): Objection | undefined {
  const [, file, number, severity, text] = LISTED.exec(line) ?? [];
  if (text === undefined) return undefined;
  return { tag: severity === "error" ? "blocker" : "nit", text, file, line: Number(number) || undefined };
}
