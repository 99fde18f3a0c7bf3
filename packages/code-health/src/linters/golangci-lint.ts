import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { cachePath, relativePath, sha256, withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import { pathsUpward } from "../projects/upward.ts";
import type { Job } from "../run/job.ts";
import { inProject, onPath } from "../run/launchers.ts";
import { agreeingWithExit, broke, reportOf } from "../run/output.ts";
import type { Linter } from "../table.ts";
import { builtFiles, compileErrors, goAnalysis, MODULE_TROUBLE, readOnlyModules } from "./go.ts";

const issue = z.object({
  FromLinter: z.string(),
  Text: z.string(),
  Pos: z.object({ Filename: z.string(), Line: z.number(), Column: z.number() }),
});

const golangciReport = z.object({ Issues: z.nullable(z.array(issue)) });

const SETTINGS = ["yml", "yaml", "toml", "json"].map((ending) => `.golangci.${ending}`);
const OTHER_OUTPUTS = ["text", "tab", "html", "checkstyle", "code-climate", "junit-xml", "teamcity", "sarif"];
const NO_GO_FILES = 5;

/** Each undoes something that the project's settings may ask for: fixes, report files, or only some of the findings. */
const FLAGS = [
  "--fix=false",
  "--output.json.path=stdout",
  ...OTHER_OUTPUTS.map((format) => `--output.${format}.path=`),
  "--new=false",
  ...["rev", "patch", "merge-base"].map((origin) => `--new-from-${origin}=`),
  "--whole-files=false",
  "--show-stats=false",
  "--max-issues-per-linter=0",
  "--max-same-issues=0",
  "--issues-exit-code=1",
  "--path-mode=abs",
  "--allow-parallel-runners",
];

export const golangciLint: Linter = {
  tool: {
    name: "golangci-lint",
    launchers: [inProject(["bin"]), onPath],
    install: "Install golangci-lint 2, which this project has settings for.",
  },
  crashCodes: [2, 3, 4, 5, 6, 7],
  isSetUp: (root) => pathsUpward(root, SETTINGS).some((path) => existsSync(path)),
  analyze: (job) =>
    withTemporaryFolder(async (folder) => {
      // Its cache is keyed by content and holds paths, so no two checkouts may share one.
      const cache = job.copyOf ? folder : cachePath("golangci-lint", sha256(job.root).slice(0, 16));
      const env = { ...readOnlyModules(), GOLANGCI_LINT_CACHE: cache };
      const ran = await job.run(["run", ...FLAGS, "./..."], [0, 1, NO_GO_FILES], env);
      if (ran.code === NO_GO_FILES) return { findings: [], checked: { packages: 0 } };
      const issues = reportOf(golangciReport, ran).Issues ?? [];
      const trouble = issues.find(({ FromLinter, Text }) => FromLinter === "typecheck" && MODULE_TROUBLE.test(Text));
      if (trouble) throw broke({ ...ran, stderr: trouble.Text });
      const analysis = goAnalysis(job, agreeingWithExit(ran, issues.flatMap(toFindings)));
      const whyUncovered = "golangci-lint's settings or the build's tags leave it out";
      return { ...analysis, covered: await coveredFiles(job), whyUncovered };
    }),
};

async function coveredFiles(job: Job): Promise<string[] | undefined> {
  const path = pathsUpward(job.root, SETTINGS).find((one) => existsSync(one)) ?? "";
  const settings = (await import("../loosening/entries.ts")).settingsIn([path]);
  const values = (key: string): string[] =>
    settings.flatMap(({ keys, value }) => (keys.join(".") === key && value !== "" ? value : []));
  const matchers = (key: string): RegExp[] => values(key).map((one) => new RegExp(one.replace("(?i)", "")));
  const [left, only] = [matchers("linters.exclusions.paths"), matchers("linters.exclusions.paths-except")];
  if (values("run.tests").includes("false")) left.push(/_test\.go$/);
  return (await builtFiles(job, values("run.build-tags")))?.filter((file) => {
    const matches = (pattern: RegExp): boolean => pattern.test(relativePath(dirname(path), file));
    return !left.some(matches) && (only.length === 0 || only.some(matches));
  });
}

function toFindings({ FromLinter: code, Text: message, Pos }: z.infer<typeof issue>): ToolFinding[] {
  // For a package that does not compile, the true places are inside the text.
  const inner = code === "typecheck" && message.startsWith(": #") ? compileErrors(message) : [];
  if (inner.length > 0) return inner;
  const place = { file: Pos.Filename || undefined, line: Pos.Line || undefined, column: Pos.Column || undefined };
  return [{ code, severity: "error", message, ...place }];
}
