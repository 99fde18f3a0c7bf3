import { existsSync } from "node:fs";
import { withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import { inProject, onPath, pathsUpward } from "../run/launchers.ts";
import { agreeingWithExit, broke, reportOf } from "../run/output.ts";
import type { Linter } from "../table.ts";
import { compileErrors, goAnalysis, MODULE_TROUBLE, readOnlyModules } from "./go.ts";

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
      // Its cache is keyed by content and holds paths, so a copy must not share the original's.
      const env = { ...readOnlyModules(), ...(job.copyOf && { GOLANGCI_LINT_CACHE: folder }) };
      const ran = await job.run(["run", ...FLAGS, "./..."], [0, 1, NO_GO_FILES], env);
      if (ran.code === NO_GO_FILES) return { findings: [], checked: { packages: 0 } };
      const issues = reportOf(golangciReport, ran).Issues ?? [];
      const trouble = issues.find(({ FromLinter, Text }) => FromLinter === "typecheck" && MODULE_TROUBLE.test(Text));
      if (trouble) throw broke({ ...ran, stderr: trouble.Text });
      return goAnalysis(job, agreeingWithExit(ran, issues.flatMap(toFindings)));
    }),
};

function toFindings({ FromLinter: code, Text: message, Pos }: z.infer<typeof issue>): ToolFinding[] {
  // For a package that does not compile, the true places are inside the text.
  const inner = code === "typecheck" && message.startsWith(": #") ? compileErrors(message) : [];
  if (inner.length > 0) return inner;
  const place = { file: Pos.Filename || undefined, line: Pos.Line || undefined, column: Pos.Column || undefined };
  return [{ code, severity: "error", message, ...place }];
}
