import * as z from "zod/mini";
import { coveringPaths } from "../projects/scope.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { nodeTool } from "../run/launchers.ts";
import { agreeingWithExit, reportOf } from "../run/output.ts";
import type { Analysis, Linter } from "../table.ts";
import { chosenLinter } from "./node-choice.ts";

const diagnostic = z.object({
  message: z.string(),
  code: z.nullish(z.string()),
  severity: z.string(),
  filename: z.nullish(z.string()),
  labels: z.optional(z.array(z.object({ span: z.object({ line: z.number(), column: z.number() }) }))),
});

const oxlintReport = z.object({ diagnostics: z.array(diagnostic), number_of_files: z.number() });

export const oxlint: Linter = {
  tool: nodeTool("oxlint"),
  crashCodes: [101],
  isSetUp: (root) => chosenLinter(root) === "oxlint",
  analyze: (job) => runOxlint(job, []),
};

export async function runOxlint(job: Job, flags: string[]): Promise<Analysis> {
  const ran = await job.run(["--format=json", ...flags, ...coveringPaths(job)], [0, 1]);
  const { diagnostics, number_of_files: files } = reportOf(oxlintReport, ran);
  return { findings: files === 0 ? [] : agreeingWithExit(ran, diagnostics.map(toFinding)), checked: { files } };
}

function toFinding({ message, code, severity, filename, labels }: z.infer<typeof diagnostic>): ToolFinding {
  return {
    code: code ?? (severity === "error" ? "syntax-error" : "oxlint"),
    severity: severity === "error" ? "error" : "warning",
    message,
    file: filename || undefined,
    line: labels?.[0]?.span.line,
    column: labels?.[0]?.span.column,
  };
}
