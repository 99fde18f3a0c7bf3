import { relativePath, withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import type { Job } from "../run/job.ts";
import { nodeTool } from "../run/launchers.ts";
import { agreeingWithExit, reportOf } from "../run/output.ts";
import type { ToolFinding } from "../report.ts";
import type { Analysis, Linter } from "../table.ts";

const message = z.object({
  ruleId: z.nullish(z.string()),
  severity: z.number(),
  message: z.string(),
  fatal: z.optional(z.boolean()),
  line: z.nullish(z.number()),
  column: z.nullish(z.number()),
  endLine: z.nullish(z.number()),
});

export const eslintReport = z.array(z.object({ filePath: z.string(), messages: z.array(message) }));

type EslintReport = z.infer<typeof eslintReport>;

export const eslint: Linter = {
  tool: nodeTool("eslint"),
  crashCodes: [2],
  analyze: (job) => runEslint(job, []),
};

export async function runEslint(job: Job, flags: string[]): Promise<Analysis> {
  const ignored = job.nested.map((folder) => `--ignore-pattern=${folder.replace(/[^\p{L}\d/._ @-]/gu, "\\$&")}/**`);
  const args = ["--format=json", "--no-error-on-unmatched-pattern", ...ignored, ...flags, "."];
  // Without --cache, ESLint deletes the cache file that it finds, which is the user's.
  const ran = await withTemporaryFolder((folder) => job.run([`--cache-location=${folder}/cache`, ...args], [0, 1]));
  const report = lintedFiles(reportOf(eslintReport, ran));
  const own = report.map(({ filePath }) => relativePath(job.root, filePath)).filter(job.owns);
  // Settings that match none of a TypeScript project's files still lint themselves and other tools' settings, and exit 0.
  const isSettings = (file: string): boolean => /(^|\/)([^/]+\.config|\.[\w-]+rc)\.\w+$/.test(file);
  const files = own.every(isSettings) && !job.sources.every(isSettings) ? 0 : own.length;
  return { findings: agreeingWithExit(ran, eslintFindings(report)), checked: { files } };
}

/** A file that no settings cover is listed with a warning, though it was not looked at. */
export function lintedFiles(report: EslintReport): EslintReport {
  return report.filter(({ messages: [first] }) => !first || first.ruleId || !first.message.startsWith("File ignored"));
}

export function eslintFindings(report: EslintReport): ToolFinding[] {
  return report.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, severity, message, fatal, line, column, endLine }): ToolFinding => ({
      code: ruleId ?? (fatal ? "syntax-error" : "eslint-directive"),
      severity: severity === 2 ? "error" : "warning",
      message,
      file: filePath,
      line: line || undefined,
      column: column || undefined,
      endLine: endLine || undefined,
    })),
  );
}
