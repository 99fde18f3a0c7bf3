import { dirname } from "node:path";
import { globMatcher, isMapping, relativePath } from "@jig/core/internal";
import * as z from "zod/mini";
import { parseToml, peek } from "../projects/peek.ts";
import { pathsUpward } from "../projects/upward.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { pythonTool } from "../run/launchers.ts";
import { agreeingWithExit, broke, reportOf } from "../run/output.ts";
import type { Linter } from "../table.ts";
import { placeInNotebook } from "./notebook.ts";

const position = z.nullish(z.object({ row: z.number(), column: z.number() }));

export const ruffReport = z.array(
  z.object({
    code: z.nullable(z.string()),
    message: z.string(),
    filename: z.string(),
    severity: z.nullish(z.string()),
    cell: z.nullish(z.number()),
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
    const { findings, files } = await runRuff(job, []);
    const own = files.filter((file) => !file.endsWith(".toml") && job.owns(relativePath(job.root, file)));
    const hasNoRule = await noRuleTest(job.root);
    return { findings, checked: { files: own.length }, covered: own.filter((file) => !hasNoRule(file)) };
  },
};

/** The report names only files with findings, and `--show-files` lists some that are not linted. Its log has the true ones. */
export async function runRuff(job: Job, flags: string[]): Promise<{ findings: ToolFinding[]; files: string[] }> {
  const args = [...CHECK, ...exclusions(job), "--verbose", "--output-format=json", ...flags, "."];
  const logged = await job.run(args, "any", TO_STDOUT);
  const ran = { ...logged, stderr: logged.stderr.replace(/^\[.*\]\[DEBUG\] .*\n/gm, "") };
  if (ran.code > 1) throw broke(ran);
  const files = logged.stderr.match(/(?<=\]\[DEBUG\] Checking: ).+/g) ?? [];
  return { findings: agreeingWithExit(ran, ruffFindings(reportOf(ruffReport, ran))), files };
}

export function ruffFindings(report: z.infer<typeof ruffReport>): ToolFinding[] {
  return report.map(({ code, message, filename, severity, cell, location, end_location }) => {
    const finding: ToolFinding = {
      code: code ?? "invalid-syntax",
      severity: severity === "warning" || severity === "info" ? "warning" : "error",
      message,
      file: filename,
      line: location?.row,
      column: location?.column,
      endLine: end_location?.row,
    };
    return cell ? placeInNotebook(finding, cell) : finding;
  });
}

/** Tests whether the project's settings select no rule, or ignore them all for a file. */
async function noRuleTest(root: string): Promise<(file: string) => boolean> {
  const tableIn = (table: unknown, key: string): Record<string, unknown> | undefined =>
    isMapping(table) && isMapping(table[key]) ? table[key] : undefined;
  for (const path of pathsUpward(root, [".ruff.toml", "ruff.toml", "pyproject.toml"])) {
    const text = peek(path);
    const top = path.endsWith("pyproject.toml")
      ? tableIn(tableIn(parseToml(text), "tool"), "ruff")
      : text && parseToml(text);
    if (!top) continue;
    const lint = { ...top, ...tableIn(top, "lint") };
    const hasAll = (rules: unknown): boolean => Array.isArray(rules) && rules.includes("ALL");
    const isNoneSelected = lint.select === undefined ? hasAll(lint.ignore) : String(lint.select) === "";
    if (isNoneSelected && !lint["extend-select"]) return () => true;
    const ignores = { ...tableIn(lint, "per-file-ignores"), ...tableIn(lint, "extend-per-file-ignores") };
    const matches = await globMatcher(Object.keys(ignores).filter((glob) => hasAll(ignores[glob])));
    return (file) => matches(relativePath(dirname(path), file));
  }
  return () => false;
}

/** Their findings are dropped anyway, but broken settings in one would stop ruff. */
function exclusions({ nested }: Job): string[] {
  return nested.map((folder) => `--extend-exclude=./${folder.replace(/[,*?[\]{}]/g, "?")}`);
}
