// What the descriptor in tool.ts loads on first use.
import {
  createReport,
  listSome,
  relativePath,
  shellQuote,
  toUngraded,
  type Provision,
  type ToolOutcome,
  type ToolRequest,
} from "@jig/core/internal";
import { checkHealth } from "./check.ts";
import { detectLinters, findTools, type ToolStatus } from "./detect.ts";
import { resultOf, type HealthResult } from "./result.ts";

const FAIL_ON = `code_health:
  # These fail a change as a lint error does: a bare suppression, looser lint settings, and a credential.
  fail_on: [suppressions, settings, secrets]
`;

const ALL_PROJECTS = `  # This repository holds several projects. Each is checked with its own linter.
  all: true
`;

const NO_PROJECT = "no recognized ecosystem, and no .jig/lint-command";

/** Where there is no project to lint, only what the probes found is worth a report. */
export async function run(request: ToolRequest): Promise<ToolOutcome> {
  const result = await checkEveryProject(request);
  if (result.report.ungraded[0]?.code !== "NO_ECOSYSTEM") return result;
  if (result.report.findings.length === 0)
    return {
      skipped: NO_PROJECT,
      fateOf: (path) => (typeof result.fateOf(path) === "object" ? { notChecked: NO_PROJECT } : "not-applicable"),
    };
  const { report } = result;
  const graded = createReport(report.tool, { ...report, ungraded: [] });
  return resultOf({ ...report, ...graded, notLinted: [NO_PROJECT] }, request.root);
}

/** The command refuses a folder that is not exactly one project. As a tool, it checks each of them. */
export async function checkEveryProject({ root, change }: ToolRequest): Promise<HealthResult> {
  let report = await checkHealth(root, { change });
  if (report.ungraded.some(meansManyProjects)) report = await checkHealth(root, { change, all: true });
  return resultOf(report, root);
}

export async function commandFor({ root, change }: ToolRequest, cwd: string): Promise<string> {
  const words = [
    ...(cwd === root ? [] : [relativePath(cwd, root)]),
    ...((await hasManyProjects(root)) ? ["--all"] : []),
    ...(change ? ["--base", change.base.commit.slice(0, 12)] : []),
  ];
  return ["code-health", "check", ...words].map(shellQuote).join(" ");
}

export async function initialSettings(root: string): Promise<string> {
  return FAIL_ON + ((await hasManyProjects(root)) ? ALL_PROJECTS : "");
}

export async function examine(root: string): Promise<Provision[]> {
  const tools = await findTools(root);
  if (tools.length > 0) return tools.map(toProvision);
  const detail = "No ecosystem is recognized here. Name your linter in .jig/lint-command.";
  return [{ group: "linters", name: "linter", found: false, detail }];
}

function toProvision({ role, name, projects, found, install, lacks }: ToolStatus): Provision {
  const scope = projects.join() === "." ? "" : ` (for ${listSome(projects, 3)})`;
  const where = found && (found.downloads ? `${found.label}, which downloads it on first use` : found.program);
  return { group: `${role}s`, name, found: found !== undefined && !lacks, detail: (lacks ?? where ?? install) + scope };
}

function hasManyProjects(root: string): Promise<boolean> {
  return detectLinters(root).then(
    () => false,
    (error: unknown) => meansManyProjects(toUngraded(error)),
  );
}

function meansManyProjects({ code }: { code: string }): boolean {
  return code === "MIXED_ECOSYSTEMS" || code === "NESTED_PROJECTS";
}
