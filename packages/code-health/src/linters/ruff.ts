import { relativePath } from "@jig/core/internal";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { pythonTool } from "../run/launchers.ts";
import { agreeingWithExit, reportOf } from "../run/output.ts";
import type { Linter } from "../table.ts";

const position = z.nullish(z.object({ row: z.number(), column: z.number() }));

export const ruffReport = z.array(
  z.object({
    code: z.nullable(z.string()),
    message: z.string(),
    filename: z.string(),
    severity: z.nullish(z.string()),
    location: position,
    end_location: position,
  }),
);

/** With `fix = true` in a project's settings, a plain `ruff check` rewrites the source and reports nothing. */
const CHECK = ["check", "--no-fix", "--no-fix-only", "--no-cache"];
const TO_STDOUT = { RUFF_OUTPUT_FILE: undefined };

export const ruff: Linter = {
  tool: pythonTool("ruff"),
  crashCodes: [2, 101],
  async analyze(job) {
    const [findings, files] = await Promise.all([runRuff(job, []), countFiles(job)]);
    return { findings, checked: { files } };
  },
};

export async function runRuff(job: Job, flags: string[]): Promise<ToolFinding[]> {
  const ran = await job.run([...CHECK, ...exclusions(job), "--output-format=json", ...flags, "."], [0, 1], TO_STDOUT);
  return agreeingWithExit(ran, ruffFindings(reportOf(ruffReport, ran)));
}

export function ruffFindings(report: z.infer<typeof ruffReport>): ToolFinding[] {
  return report.map(({ code, message, filename, severity, location, end_location }) => ({
    code: code ?? "invalid-syntax",
    severity: severity === "warning" || severity === "info" ? "warning" : "error",
    message,
    file: filename,
    line: location?.row,
    column: location?.column,
    endLine: end_location?.row,
  }));
}

/** Their findings are dropped anyway, but broken settings in one would stop ruff. */
function exclusions({ nested }: Job): string[] {
  return nested.map((folder) => `--extend-exclude=./${folder.replace(/[,*?[\]{}]/g, "?")}`);
}

/** The report names only files with findings. ruff also lists its own settings files, which are not code. */
async function countFiles(job: Job): Promise<number> {
  const { stdout } = await job.run([...CHECK, ...exclusions(job), "--show-files", "."], [0, 1], TO_STDOUT);
  const files = stdout.split(/\r?\n/).filter((file) => file !== "" && !file.endsWith(".toml"));
  return files.filter((file) => job.owns(relativePath(job.root, file))).length;
}
