import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { listSome } from "@jig/core/internal";
import { BIOME_FILES } from "../linters/node-choice.ts";
import { dependenciesOf, peekJson } from "../projects/peek.ts";
import { coveringPaths } from "../projects/scope.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { foldersUpward, pathsUpward } from "../projects/upward.ts";
import { nodeTool } from "../run/launchers.ts";
import { broke } from "../run/output.ts";
import type { Analysis, Probe } from "../table.ts";

const UNFORMATTED = "prettier";
/** `review` writes these, so a nit about their layout could never be mended. */
const EVIDENCE = /(^|[\\/])(reviews[\\/](slice|adr)-[^\\/]*|\.jig[\\/]reviews[\\/].*)\.md$/;
const OTHER_FORMATTERS = [...BIOME_FILES, ".oxfmtrc.json", ".oxfmtrc.jsonc", "dprint.json", ".dprint.json"];

export const prettier: Probe = {
  name: "prettier",
  analyzers: [{ tool: nodeTool("prettier"), analyze }],
  lacking: "no formatter",
  whyNotApplicable(root) {
    const hasOther = pathsUpward(root, OTHER_FORMATTERS).some((path) => existsSync(path));
    return hasOther && !foldersUpward(root).some(usesPrettier) ? "another formatter is set up" : undefined;
  },
  isInUse: (root) => foldersUpward(root).some(usesPrettier),
  describe(findings) {
    if (findings.length === 0) return undefined;
    const files = findings.flatMap(({ code, file }) => (code === UNFORMATTED ? (file ?? []) : []));
    const unread = findings.length > files.length ? `; ${findings.length - files.length} could not be parsed` : "";
    return [`${files.length} file(s) need formatting${unread}`, ...(files.length > 0 ? [listSome(files, 3)] : [])];
  },
};

function usesPrettier(folder: string): boolean {
  const isSettings = (name: string): boolean => /^(\.prettierrc|prettier\.config\.)/.test(name);
  return (
    "prettier" in { ...dependenciesOf(folder), ...peekJson(join(folder, "package.json")) } ||
    readdirSync(folder).some(isSettings)
  );
}

async function analyze(job: Job): Promise<Analysis> {
  const flags = ["--list-different", "--ignore-unknown", "--no-error-on-unmatched-pattern", ...ignoreFlags(job.root)];
  const ran = await job.run([...flags, ...coveringPaths(job)], [0, 1, 2]);
  const unformatted = ran.stdout.split(/\r?\n/).filter(Boolean);
  // One template that it cannot parse makes it exit 2, though it has judged all the other files.
  const unparsed = [...ran.stderr.matchAll(/^\[error\] (.+?): (SyntaxError: .*)$/gm)];
  if (ran.code !== 0 && (ran.code === 1 ? unformatted : unparsed).length === 0) throw broke(ran);
  const finding = (code: string, file?: string, message = ""): ToolFinding => ({
    code,
    severity: "advisory",
    message,
    file,
  });
  return {
    findings: [
      ...unformatted
        .filter((file) => !EVIDENCE.test(file))
        .map((file) => finding(UNFORMATTED, file, "The file needs formatting.")),
      ...unparsed.map(([, file, message]) => finding("prettier-syntax", file, message)),
    ],
  };
}

/** prettier looks for these only in its working directory, and a workspace keeps them at its top. */
function ignoreFlags(root: string): string[] {
  // prettier 2 heeds only the last flag, so that one is the nearest .prettierignore.
  const paths = [".gitignore", ".prettierignore"].flatMap((name) => pathsUpward(root, [name]).reverse());
  return paths.filter((path) => existsSync(path)).map((path) => `--ignore-path=${path}`);
}
