import { isExecutable } from "@jig/core/internal";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { pathsUpward } from "../projects/upward.ts";
import { PYTHON_BINS, pythonTool } from "../run/launchers.ts";
import { reportOf } from "../run/output.ts";
import type { Analysis, Probe } from "../table.ts";
import { describeDiagnostics } from "./diagnostics.ts";

const position = z.object({ line: z.number(), character: z.number() });

const diagnostic = z.object({
  file: z.string(),
  severity: z.string(),
  message: z.string(),
  rule: z.optional(z.string()),
  range: z.optional(z.object({ start: position, end: position })),
});

const pyrightReport = z.object({
  generalDiagnostics: z.array(diagnostic),
  summary: z.object({ filesAnalyzed: z.number() }),
});

export const pyright: Probe = {
  name: "pyright",
  analyzers: [{ tool: pythonTool("pyright"), analyze }],
  lacking: "no type-checker",
  describe: describeDiagnostics,
};

async function analyze(job: Job): Promise<Analysis> {
  // Without the project's own interpreter, every installed package is an unresolved import.
  const python = pathsUpward(job.root, PYTHON_BINS)
    .map((folder) => `${folder}/python`)
    .find(isExecutable);
  const args = ["--outputjson", ...(python === undefined ? [] : ["--pythonpath", python])];
  const ran = await job.run(args, [0, 1], { PYRIGHT_PYTHON_IGNORE_WARNINGS: "1" });
  const { generalDiagnostics, summary } = reportOf(pyrightReport, ran);
  const faults = generalDiagnostics.filter(({ severity }) => severity !== "information");
  return { findings: faults.map(toFinding), checked: { files: summary.filesAnalyzed } };
}

/** pyright counts lines and columns from 0. */
function toFinding({ file, message, rule, range }: z.infer<typeof diagnostic>): ToolFinding {
  const place = range && { line: range.start.line + 1, column: range.start.character + 1, endLine: range.end.line + 1 };
  return { code: rule ?? "pyright", severity: "advisory", message, file, ...place };
}
