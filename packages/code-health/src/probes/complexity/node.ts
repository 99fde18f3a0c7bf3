import { biome, runBiome } from "../../linters/biome.ts";
import { eslintFindings } from "../../linters/eslint-report.ts";
import { eslint, runWithComplexity } from "../../linters/eslint.ts";
import { oxlint, runOxlint } from "../../linters/oxlint.ts";
import { lineReader } from "../../projects/lines.ts";
import type { Job } from "../../run/job.ts";
import type { Analysis, Analyzer } from "../../table.ts";

export const eslintComplexity: Analyzer = {
  tool: eslint.tool,
  async analyze(job) {
    const { report } = await runWithComplexity(job);
    return functionsIn(job, "complexity", { findings: eslintFindings(report) });
  },
};

const COGNITIVE = "complexity/noExcessiveCognitiveComplexity";

export const biomeComplexity: Analyzer = {
  tool: biome.tool,
  isSetUp: biome.isSetUp,
  analyze: async (job) => functionsIn(job, `lint/${COGNITIVE}`, await runBiome(job, [`--only=${COGNITIVE}`])),
};

export const oxlintComplexity: Analyzer = {
  tool: oxlint.tool,
  isSetUp: oxlint.isSetUp,
  analyze: async (job) =>
    functionsIn(job, "eslint(complexity)", await runOxlint(job, ["--allow=all", "--warn=complexity"])),
};

function functionsIn(job: Job, rule: string, { findings, checked }: Analysis): Analysis {
  const lineAt = lineReader(job.root);
  const functions = findings.flatMap((finding) => {
    const [, score, limit] = /complexity of (\d+)\D+(\d+)/.exec(finding.message) ?? [];
    if (finding.code !== rule || score === undefined) return [];
    const name = /['`](.+)['`] has a/.exec(finding.message)?.[1] ?? nameOn(lineAt(finding.file, finding.line));
    const complexity = { function: name, score: Number(score), limit: Number(limit) };
    return [{ ...finding, message: `${name} is over threshold: complexity ${score} > ${limit}`, complexity }];
  });
  return { findings: functions, checked };
}

/** `function name`, `name = …`, `name: …`, and a method's `name(…) {`. */
const NAMINGS = [
  /\bfunction\b\s*\*?\s*([\w$]+)/,
  /\b(?:const|let|var)\s+([\w$]+)/,
  /^\s*([\w$.#]+)\s*[:=][^=>]/,
  /^\s*(?:\w+\s+)*(?!return\b)([\w$#]+)(?:<.*>)?\([^()]*\)[^=]*\{\s*$/,
];

/** The name that a line gives to the function that begins on it, where the tool's message has none. */
function nameOn(line: string): string {
  const names = NAMINGS.map((naming) => naming.exec(line.slice(0, 200))?.[1]);
  return names.find((name) => name !== undefined && name !== "function") ?? "anonymous";
}
