import { placeOf } from "@jig/core/internal";
import { ruff, runRuff } from "../../linters/ruff.ts";
import { lineReader } from "../../projects/lines.ts";
import type { ToolFinding } from "../../report.ts";
import type { Analyzer } from "../../table.ts";

/** The most telling first. */
const MEASURES: Record<string, string> = {
  C901: "complexity",
  PLR0912: "branches",
  PLR0915: "statements",
  PLR0911: "returns",
  PLR0913: "arguments",
};
const RULES = Object.keys(MEASURES);

export const ruffComplexity: Analyzer = {
  tool: ruff.tool,
  async analyze(job) {
    const { findings: violations } = await runRuff(job, [`--select=${RULES.join(",")}`]);
    const lineAt = lineReader(job.root);
    const functions = new Map<string, ToolFinding[]>();
    for (const violation of violations) {
      const [, score, limit] = /\((\d+) > (\d+)\)/.exec(violation.message) ?? [];
      if (!(violation.code in MEASURES) || score === undefined) continue;
      const defined = /\bdef\s+([\p{ID_Continue}]+)/u.exec(lineAt(violation.file, violation.line))?.[1];
      const name = /^`(.+)`/.exec(violation.message)?.[1] ?? defined ?? "function";
      const measured = { ...violation, complexity: { function: name, score: Number(score), limit: Number(limit) } };
      functions.set(placeOf(violation), [...(functions.get(placeOf(violation)) ?? []), measured]);
    }
    return { findings: [...functions.values()].map(asOneFinding) };
  },
};

/** One function that trips three rules is one finding, under the most telling of them. */
function asOneFinding(violations: ToolFinding[]): ToolFinding {
  const [first] = violations.sort((a, b) => RULES.indexOf(a.code) - RULES.indexOf(b.code)) as [ToolFinding];
  const scores = violations.map(
    ({ code, complexity }) => `${MEASURES[code]} ${complexity?.score} > ${complexity?.limit}`,
  );
  return { ...first, message: `${first.complexity?.function} is over threshold: ${scores.join(", ")}` };
}
