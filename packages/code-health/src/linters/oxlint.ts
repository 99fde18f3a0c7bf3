import { resolve } from "node:path";
import { relativePath } from "@jig/core/internal";
import * as z from "zod/mini";
import { coveringPaths } from "../projects/scope.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { nodeTool } from "../run/launchers.ts";
import { agreeingWithExit, reportOf, type Ran } from "../run/output.ts";
import type { Analysis, Linter } from "../table.ts";
import { asArguments, readLintScript, type ScriptFlags } from "./lint-script.ts";
import { chosenLinter, ownerOfSettings } from "./node-choice.ts";

const diagnostic = z.object({
  message: z.string(),
  code: z.nullish(z.string()),
  severity: z.string(),
  filename: z.nullish(z.string()),
  labels: z.optional(z.array(z.object({ span: z.object({ line: z.number(), column: z.number() }) }))),
});

const oxlintReport = z.object({
  diagnostics: z.array(diagnostic),
  number_of_files: z.number(),
  number_of_rules: z.nullish(z.number()),
});

const SCRIPT_FLAGS: ScriptFlags = {
  "--deny-warnings": "nothing",
  "--max-warnings": "value",
  "--type-aware": "nothing",
  "--report-unused-disable-directives": "nothing",
  "-D": "value",
  "--deny": "value",
};

export const oxlint: Linter = {
  tool: nodeTool("oxlint"),
  crashCodes: [101],
  isSetUp: (root) => chosenLinter(root) === "oxlint",
  async analyze(job) {
    const script = readLintScript(job, "oxlint", SCRIPT_FLAGS);
    const [analysis, listed] = await Promise.all([runOxlint(job, asArguments(script)), listFiles(job)]);
    return { covered: listed, ...analysis, differences: script.differences };
  },
};

export async function runOxlint(job: Job, flags: string[]): Promise<Analysis> {
  const { ran, place } = await start(job, ["--format=json", ...flags], [0, 1]);
  const { diagnostics, number_of_files: files, number_of_rules: rules } = reportOf(oxlintReport, ran);
  const findings = diagnostics.map(toFinding).map(({ file, ...rest }) => ({ ...rest, file: file && place(file) }));
  return {
    findings: files === 0 ? [] : agreeingWithExit(ran, findings),
    checked: { files },
    ...(rules === 0 && { covered: [] }),
  };
}

/** Older releases cannot list them. */
async function listFiles(job: Job): Promise<string[] | undefined> {
  const { ran, place } = await start(job, ["--debug=files"], "any");
  return ran.code === 0 ? ran.stdout.split("\n").filter(Boolean).map(place) : undefined;
}

async function start(
  job: Job,
  flags: string[],
  exitCodes: number[] | "any",
): Promise<{ ran: Ran; place: (file: string) => string }> {
  const cwd = ownerOfSettings(job, "oxlint");
  const paths = coveringPaths(job).map((path) => `./${relativePath(cwd, resolve(job.root, path))}`);
  return { ran: await job.run([...flags, ...paths], exitCodes, {}, { cwd }), place: (file) => resolve(cwd, file) };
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
