import { placeOf } from "@jig/core";
import { ruff, runRuff } from "../../linters/ruff.ts";
import { lineReader } from "../../projects/lines.ts";
import type { ToolFinding } from "../../report.ts";
import type { Analyzer } from "../../table.ts";
import { excess } from "./probe.ts";

const MEASURES: Record<string, string> = {
  C901: "complexity",
  PLR0911: "returns",
  PLR0912: "branches",
  PLR0913: "arguments",
  PLR0915: "statements",
};

export const ruffComplexity: Analyzer = {
  tool: ruff.tool,
  async analyze(job) {
    const violations = await runRuff(job, [`--select=${Object.keys(MEASURES).join(",")}`]);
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

/** One function that trips three rules is one finding, under the rule that it is furthest over. */
function asOneFinding(violations: ToolFinding[]): ToolFinding {
  const worst = violations.reduce((a, b) => (excess(b) > excess(a) ? b : a));
  const scores = violations.map(({ code, complexity: c }) => `${MEASURES[code]} ${c?.score} > ${c?.limit} (${code})`);
  return { ...worst, message: `${worst.complexity?.function} is over threshold: ${scores.sort().join(", ")}` };
}
