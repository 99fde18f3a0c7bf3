import type { RawFinding } from "@jig/workflow/internal";
import type { Ruling } from "../passes/pass.ts";

const COUNT = String.raw`(?:clean|no errors|\d+ (?:errors?|warnings?|advisory|advisories))`;
const OUTCOME = new RegExp(String.raw`^(${COUNT}(?:, ${COUNT})*) \(checked [^)]*[1-9][^)]*\)(?:; top codes: .*)?$`);
const LISTED = /^ +(?:(\S.*?)(?::(\d+))?: )??(error|warning|advisory) (\S.*)$/;

/**
 * The policy for a summary in core's own shape: `tool: 2 errors (checked 3 files)`, then a few findings. Each error is a
 * blocker and all else a nit. `tool` may be followed by a subcommand.
 */
export function judgeDigest(tool: string, summary: string): Ruling | undefined {
  const [head = "", ...lines] = summary.split("\n").filter((line) => line.trim() !== "");
  const [, name = "", rest = ""] = /^([^:]+): (.*)$/.exec(head) ?? [];
  const counts = name === tool || name.startsWith(`${tool} `) ? OUTCOME.exec(rest)?.[1] : undefined;
  const listed = lines.map(readListed).filter((finding) => finding !== undefined);
  if (counts === undefined || listed.length < lines.length) return undefined;
  const countOf = (word: string): number => Number(new RegExp(String.raw`(\d+) ${word}`).exec(counts)?.[1] ?? 0);
  // One more stands for those that the summary does not list, so that waiving the listed ones clears no others.
  const others = (tag: "blocker" | "nit", total: number): RawFinding[] =>
    total > listed.filter((finding) => finding.tag === tag).length ? [unplaced(tag, head)] : [];
  const findings = [
    ...listed,
    ...others("blocker", countOf("error")),
    ...others("nit", countOf("warning") + countOf("advisor")),
  ];
  return { findings, basis: `${head}.` };
}

export function unplaced(tag: "blocker" | "nit", text: string): RawFinding {
  return { tag, file: null, line: null, quote: null, text };
}

/** A line as core's `describeFinding` writes it, indented. */
function readListed(line: string): RawFinding | undefined {
  const [, file, number, severity, text] = LISTED.exec(line) ?? [];
  if (text === undefined) return undefined;
  return {
    ...unplaced(severity === "error" ? "blocker" : "nit", text),
    file: file ?? null,
    line: Number(number) || null,
  };
}
