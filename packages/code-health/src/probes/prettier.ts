import { existsSync, readdirSync } from "node:fs";
import { BIOME_FILES, dependenciesOf } from "../linters/node-choice.ts";
import { coveringPaths } from "../projects/scope.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { foldersUpward, nodeTool, pathsUpward } from "../run/launchers.ts";
import { agreeingWithExit } from "../run/output.ts";
import type { Analysis, Probe } from "../table.ts";

const OTHER_FORMATTERS = [...BIOME_FILES, ".oxfmtrc.json", ".oxfmtrc.jsonc", "dprint.json", ".dprint.json"];

export const prettier: Probe = {
  name: "prettier",
  analyzers: [{ tool: nodeTool("prettier"), analyze }],
  lacking: "no formatter",
  whyNotApplicable(root) {
    const hasOther = pathsUpward(root, OTHER_FORMATTERS).some((path) => existsSync(path));
    return hasOther && !foldersUpward(root).some(usesPrettier) ? "another formatter is set up" : undefined;
  },
  describe(findings) {
    if (findings.length === 0) return undefined;
    const files = findings.slice(0, 3).map(({ file }) => file);
    return [`${findings.length} file(s) need formatting`, files.join(", ") + (findings.length > 3 ? ", …" : "")];
  },
};

function usesPrettier(folder: string): boolean {
  const isSettings = (name: string): boolean => /^(\.prettierrc|prettier\.config\.)/.test(name);
  return dependenciesOf(folder).includes("prettier") || readdirSync(folder).some(isSettings);
}

async function analyze(job: Job): Promise<Analysis> {
  // prettier reads these only in its working directory, and a workspace keeps them at its top.
  const ignoreFiles = pathsUpward(job.root, [".gitignore", ".prettierignore"]).filter((path) => existsSync(path));
  // prettier 2 heeds only the last, so that one is the nearest .prettierignore.
  const ordered = ignoreFiles
    .reverse()
    .sort((a, b) => Number(b.endsWith(".gitignore")) - Number(a.endsWith(".gitignore")));
  const flags = ["--list-different", "--ignore-unknown", "--no-error-on-unmatched-pattern"];
  const ran = await job.run(
    [...flags, ...ordered.map((path) => `--ignore-path=${path}`), ...coveringPaths(job)],
    [0, 1],
  );
  const findings = ran.stdout.split(/\r?\n/).filter(Boolean).map(toFinding);
  return { findings: agreeingWithExit(ran, findings) };
}

function toFinding(file: string): ToolFinding {
  return { code: "prettier", severity: "advisory", message: "The file needs formatting.", file };
}
