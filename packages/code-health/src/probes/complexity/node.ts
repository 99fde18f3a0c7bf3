import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTemporaryFolder } from "@jig/core";
import { biome, runBiome } from "../../linters/biome.ts";
import { eslint, runEslint } from "../../linters/eslint.ts";
import { oxlint, runOxlint } from "../../linters/oxlint.ts";
import { lineReader } from "../../projects/lines.ts";
import type { Job } from "../../run/job.ts";
import type { Analysis, Analyzer } from "../../table.ts";

/** McCabe's limit, which is also ruff's. */
const LIMIT = 10;

export const eslintComplexity: Analyzer = {
  tool: eslint.tool,
  // With --quiet, ESLint does not run the rules that only warn.
  analyze: async (job) =>
    functionsIn(job, "complexity", await runEslint(job, ["--quiet", `--rule={"complexity":[2,${LIMIT}]}`])),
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
  analyze: (job) =>
    withTemporaryFolder(async (folder) => {
      // Only a settings file can give a rule its limit.
      const settings = join(folder, "oxlintrc.json");
      writeFileSync(
        settings,
        JSON.stringify({ categories: { correctness: "off" }, rules: { complexity: [1, LIMIT] } }),
      );
      return functionsIn(job, "eslint(complexity)", await runOxlint(job, ["--config", settings]));
    }),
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

/** The name that a line gives to the function that begins on it, where the tool's message has none. */
function nameOn(line: string): string {
  const declared =
    /\b(?:function\s*\*?|const|let|var)\s+([\w$]+)|^\s*(?:(?:async|static|public|private|protected|get|set)\s+)*(#?[\w$]+)\s*(?:[:=]|[(<].*\{\s*$)/;
  const [, name, member] = declared.exec(line.slice(0, 300)) ?? [];
  return name ?? member ?? "anonymous";
}
