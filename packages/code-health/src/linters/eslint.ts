import { join, posix } from "node:path";
import { assetPath, relativePath, toUngraded, withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import { peekJson } from "../projects/peek.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { nodeTool } from "../run/launchers.ts";
import { agreeingWithExit, broke, reportOf, type Ran } from "../run/output.ts";
import type { Analysis, Linter } from "../table.ts";
import { eslintFindings, eslintReport, lintedFiles, type EslintReport } from "./eslint-report.ts";
import { asArguments, readLintScript, type LintScript, type ScriptFlags } from "./lint-script.ts";
import { chosenLinter, ownerOfSettings } from "./node-choice.ts";

/** McCabe's limit, which is also ruff's. */
const COMPLEXITY_LIMIT = 10;

const SCRIPT_FLAGS: ScriptFlags = {
  "--ext": "value",
  "--max-warnings": "value",
  "--report-unused-disable-directives": "nothing",
  "--rulesdir": "path",
  "--resolve-plugins-relative-to": "path",
};
const SETTINGS_FLAGS: ScriptFlags = { "-c": "path", "--config": "path" };

/** ESLint exits 2 for this, after a whole report. */
const UNPRUNED = /suppressions left that do not occur anymore/;

/** What assets/eslint-format.cjs writes. */
const ruleNotes = z.object({ withoutRules: z.array(z.string()), hasComplexity: z.boolean() });

interface EslintRun {
  ran: Ran;
  report: EslintReport;
  script: LintScript;
  notes?: z.infer<typeof ruleNotes>;
}

export const eslint: Linter = {
  tool: nodeTool("eslint"),
  crashCodes: [2],
  whyNotReady: (root) =>
    chosenLinter(root) === "eslint"
      ? undefined
      : "It has no settings here. Add eslint.config.js, or name your linter in .jig/lint-command.",

  async analyze(job) {
    const withRule = job.probes.includes("complexity") ? await runWithComplexity(job).catch(unlessTimedOut) : undefined;
    if (withRule === undefined || !isRuleOursAlone(withRule)) return analysisOf(job, await runEslint(job, []));
    const report = withRule.report.map((file) => ({ ...file, messages: file.messages.filter((one) => !isOurs(one)) }));
    return analysisOf(job, { ...withRule, report });
  },
};

/** One run serves the linter and the complexity probe. The added rule only warns, so the exit code is the project's. */
export function runWithComplexity(job: Job): Promise<EslintRun> {
  return job.share("eslint", () => runEslint(job, [`--rule={"complexity":[1,${COMPLEXITY_LIMIT}]}`]));
}

/** The added rule may be what broke it. */
function unlessTimedOut(error: unknown): undefined {
  if (toUngraded(error).code === "TIMEOUT") throw error;
}

/** Where the project sets or suppresses that rule itself, ours has changed what it would have been told. */
function isRuleOursAlone({ notes, report }: EslintRun): boolean {
  const isSuppressed = report.some((file) => file.suppressedMessages?.some(({ ruleId }) => ruleId === "complexity"));
  return notes?.hasComplexity === false && !isSuppressed;
}

function isOurs({ ruleId, severity, message }: EslintReport[number]["messages"][number]): boolean {
  return ruleId === "complexity" && severity === 1 && message.endsWith(` ${COMPLEXITY_LIMIT}.`);
}

function runEslint(job: Job, more: string[]): Promise<EslintRun> {
  const hasSettings = chosenLinter(job.copyOf ?? job.root) === "eslint";
  const script = readLintScript(job, "eslint", { ...SCRIPT_FLAGS, ...(!hasSettings && SETTINGS_FLAGS) });
  const cwd = ownerOfSettings(job, "eslint");
  const target = relativePath(cwd, job.root) || ".";
  const ignored = job.nested.map((folder) => `--ignore-pattern=${asGlob(posix.join(target, folder))}/**`);
  const flags = asArguments({ flags: script.flags.filter(([name]) => name !== "--max-warnings") });
  const options = { overrideConfigFile: script.flags.find(([name]) => name in SETTINGS_FLAGS)?.[1] };
  return withTemporaryFolder(async (folder) => {
    const env = { JIG_ESLINT_NOTES: join(folder, "notes.json"), JIG_ESLINT_OPTIONS: JSON.stringify(options) };
    const args = [
      // Without --cache, ESLint deletes the cache file that it finds, which is the user's.
      `--cache-location=${folder}/cache`,
      `--format=${assetPath("code-health", "eslint-format.cjs")}`,
      "--no-error-on-unmatched-pattern",
    ];
    const ran = await job.run([...args, ...ignored, ...flags, ...more, target], [0, 1, 2], env, { cwd });
    if (ran.code === 2 && !UNPRUNED.test(ran.stderr)) throw broke(ran);
    const report = lintedFiles(reportOf(eslintReport, ran));
    return { ran, report, script, notes: ruleNotes.safeParse(peekJson(env.JIG_ESLINT_NOTES)).data };
  });
}

function asGlob(path: string): string {
  return path.replace(/[^\p{L}\d/._ @-]/gu, "\\$&");
}

function analysisOf(job: Job, { ran, report, script, notes }: EslintRun): Analysis {
  const withoutRules = new Set(notes?.withoutRules);
  const own = report.filter(({ filePath }) => job.owns(relativePath(job.root, filePath)));
  const isUnpruned = ran.code === 2;
  const findings = agreeingWithExit(isUnpruned ? { ...ran, code: 0 } : ran, eslintFindings(report));
  const pruning =
    "eslint-suppressions.json lists a fixed finding, which makes ESLint fail: run `eslint --prune-suppressions`";
  return {
    findings: underLimit(findings, script),
    checked: { files: own.length },
    covered: own.map(({ filePath }) => filePath).filter((file) => !withoutRules.has(file)),
    differences: [...script.differences, ...(isUnpruned ? [pruning] : [])],
  };
}

/** `--max-warnings` is applied here, since ESLint would count the added rule's too. */
function underLimit(findings: ToolFinding[], { flags }: LintScript): ToolFinding[] {
  const limit = Number(flags.findLast(([name]) => name === "--max-warnings")?.[1]);
  const isOver = limit >= 0 && findings.filter(({ severity }) => severity === "warning").length > limit;
  return isOver ? findings.map((finding) => ({ ...finding, severity: "error" })) : findings;
}
