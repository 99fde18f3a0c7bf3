import { join } from "node:path";
import * as z from "zod/mini";
import { coveringPaths } from "../projects/scope.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { nodeTool } from "../run/launchers.ts";
import { agreeingWithExit, broke, reportOf } from "../run/output.ts";
import type { Analysis, Linter } from "../table.ts";
import { asArguments, readLintScript } from "./lint-script.ts";
import { BIOME_FILES, chosenLinter, ownerOfSettings } from "./node-choice.ts";

const position = z.nullish(z.object({ line: z.number(), column: z.number() }));

const diagnostic = z.object({
  severity: z.string(),
  message: z.string(),
  category: z.nullish(z.string()),
  location: z.nullish(z.object({ path: z.nullish(z.string()), start: position, end: position })),
});

/** What earlier releases print: the file's text, and offsets into its bytes. */
const earlierDiagnostic = z.object({
  severity: z.string(),
  description: z.string(),
  category: z.nullish(z.string()),
  location: z.object({
    path: z.nullish(z.object({ file: z.string() })),
    span: z.nullish(z.array(z.number())),
    sourceCode: z.nullish(z.string()),
  }),
});

const biomeReport = z.object({
  summary: z.object({ changed: z.number(), unchanged: z.number() }),
  diagnostics: z.array(z.union([diagnostic, earlierDiagnostic])),
});

export const biome: Linter = {
  tool: nodeTool("biome", "@biomejs/biome"),
  crashCodes: [101],
  isSetUp: (root) => chosenLinter(root) === "biome",
  async analyze(job) {
    const script = readLintScript(job, "biome", { "--error-on-warnings": "nothing" });
    const [analysis, covered] = await Promise.all([runBiome(job, asArguments(script)), coveredFiles(job)]);
    return { ...analysis, covered, differences: script.differences };
  },
};

const ANY_FILES = ["--no-errors-on-unmatched", "--files-ignore-unknown=true"];

/** Only its report for people lists the files. One cheap rule is enough for that. */
async function coveredFiles(job: Job): Promise<string[] | undefined> {
  if (job.copyOf !== undefined) return undefined;
  const { settingsIn } = await import("../loosening/entries.ts");
  const settings = settingsIn(BIOME_FILES.map((name) => join(ownerOfSettings(job, "biome"), name)));
  const rules = settings.filter(
    ({ keys }) => keys.includes("rules") || /^(extends|plugins)$|domains/.test(keys.join()),
  );
  const isAllOff = rules.every(({ value }) => /^(false|none|off)$/.test(value));
  if (isAllOff && rules.some(({ keys }) => /^linter,rules,(recommended|preset)$/.test(keys.join()))) return [];
  const flags = ["--verbose", "--colors=off", "--max-diagnostics=0", "--only=suspicious/noDebugger", ...ANY_FILES];
  const { stdout, stderr } = await job.run(["lint", ...flags, ...coveringPaths(job)], "any");
  const list = /Files processed:([^]*?)(Files fixed:|$)/.exec(stdout + stderr)?.[1];
  return list?.match(/(?<=^ +- ).+/gm) ?? undefined;
}

export async function runBiome(job: Job, flags: string[]): Promise<Analysis> {
  const always = ["--reporter=json", "--max-diagnostics=none", ...ANY_FILES];
  const ran = await job.run(["lint", ...always, ...flags, ...coveringPaths(job)], [0, 1]);
  const { summary, diagnostics } = reportOf(biomeReport, ran);
  const findings = diagnostics.map((one) => toFinding("description" in one ? modernized(one) : one));
  const own = findings.find(
    ({ code, severity }) => severity === "error" && /^(internalError|configuration)/.test(code),
  );
  if (own) throw broke({ ...ran, stderr: own.message });
  const count = summary.changed + summary.unchanged;
  // Biome counts its own settings file, even where they leave it nothing else.
  const files = count === 1 && BIOME_FILES.some((name) => job.files.includes(name)) ? 0 : count;
  return { findings: agreeingWithExit(ran, findings), checked: { files } };
}

function toFinding({ severity, message, category, location }: z.infer<typeof diagnostic>): ToolFinding {
  return {
    code: category ?? "biome",
    severity: severity === "error" || severity === "fatal" ? "error" : "warning",
    message,
    file: location?.path || undefined,
    line: location?.start?.line || undefined,
    column: location?.start?.column || undefined,
    endLine: location?.end?.line || undefined,
  };
}

function modernized({ description, location, ...rest }: z.infer<typeof earlierDiagnostic>): z.infer<typeof diagnostic> {
  const [offset] = location.span ?? [];
  const before = Buffer.from(location.sourceCode ?? "")
    .toString("utf8", 0, offset)
    .split("\n");
  const start = offset === undefined ? undefined : { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
  return { ...rest, message: description, location: { path: location.path?.file, start } };
}
