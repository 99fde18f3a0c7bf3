import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { isInside, relativePath, withTemporaryFolder } from "@jig/core/internal";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { inProject, NODE_BINS, onPath } from "../run/launchers.ts";
import { broke, reportOf } from "../run/output.ts";
import type { Analysis, Probe } from "../table.ts";
import { describeDiagnostics } from "./diagnostics.ts";

const shownConfig = z.object({ references: z.optional(z.array(z.object({ path: z.string() }))) });

export const tsc: Probe = {
  name: "tsc",
  analyzers: [
    {
      // Not through npx: where a project's packages are not installed, all that tsc could report is that.
      tool: {
        name: "tsc",
        launchers: [inProject(NODE_BINS), onPath],
        install: "Install TypeScript (`npm install --save-dev typescript`).",
      },
      analyze,
    },
  ],
  lacking: "no type-checker",
  whyNotApplicable: (root) => (existsSync(join(root, "tsconfig.json")) ? undefined : "no tsconfig.json"),
  describe: describeDiagnostics,
};

interface Compiled {
  findings: ToolFinding[];
  files: string[];
}

async function analyze(job: Job): Promise<Analysis> {
  const parts = [await compile(job, ".")];
  if (parts[0]?.files.length === 0) {
    // A tsconfig.json that only lists others checks nothing by itself, and exits 0.
    const { references = [] } = reportOf(shownConfig, await job.run(["--showConfig"], [0]));
    const own = references.filter(({ path }) => job.owns(relativePath(job.root, join(path, "tsconfig.json"))));
    for (const { path } of own) parts.push(await compile(job, path));
  }
  const distinct = new Map(parts.flatMap(({ findings }) => findings).map((found) => [JSON.stringify(found), found]));
  return { findings: [...distinct.values()], checked: { files: new Set(parts.flatMap(({ files }) => files)).size } };
}

function compile(job: Job, project: string): Promise<Compiled> {
  return withTemporaryFolder(async (folder) => {
    // An incremental or composite project writes its build state even under --noEmit.
    const state = ["--incremental", "--tsBuildInfoFile", join(folder, "state")];
    const ran = await job.run(
      ["--project", project, "--noEmit", "--pretty", "false", "--listFiles", ...state],
      [0, 1, 2],
    );
    const findings = [...ran.stdout.matchAll(/^(?:(\S.*?)\((\d+),(\d+)\): )?error (TS\d+): (.*)$/gm)].map(toFinding);
    // A fault in the settings stops tsc before it checks any type.
    const inSettings = findings.find(({ file }) => file === undefined || file.endsWith(".json"));
    if (inSettings) throw broke({ ...ran, stderr: `${inSettings.code} ${inSettings.message}` });
    if (ran.code !== 0 && findings.length === 0) throw broke(ran);
    const isOwn = (line: string): boolean => isInside(job.root, line) && !line.includes("/node_modules/");
    return { findings, files: ran.stdout.split(/\r?\n/).filter((line) => isAbsolute(line) && isOwn(line)) };
  });
}

function toFinding([, file, line, column, code = "", message = ""]: string[]): ToolFinding {
  return { code, severity: "advisory", message, file, line: Number(line), column: Number(column) };
}
