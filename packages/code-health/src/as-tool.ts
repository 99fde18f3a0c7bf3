// What the descriptor in tool.ts loads on first use.
import {
  listSome,
  relativePath,
  shellQuote,
  toUngraded,
  type Provision,
  type ToolRequest,
  type ToolResult,
} from "@jig/core/internal";
import { checkHealth } from "./check.ts";
import { detectLinters, findTools, type ToolStatus } from "./detect.ts";
import { rulingOf } from "./summary/ruling.ts";
import { healthView } from "./summary/write.ts";

const ALL_PROJECTS = `code_health:
  # This repository holds several projects. Each is checked with its own linter.
  all: true
`;

/** The command refuses a folder that is not exactly one project. As a tool, it checks each of them. */
export async function checkEveryProject({ root, change }: ToolRequest): Promise<ToolResult> {
  let report = await checkHealth(root, { change });
  if (report.ungraded.some(meansManyProjects)) report = await checkHealth(root, { change, all: true });
  return { report, view: healthView(report, root), ruling: rulingOf(report) };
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
  return (await hasManyProjects(root)) ? ALL_PROJECTS : "";
}

export async function examine(root: string): Promise<Provision[]> {
  const tools = await findTools(root);
  if (tools.length > 0) return tools.map(toProvision);
  const detail = "No ecosystem is recognized here. Name your linter in .jig/lint-command.";
  return [{ group: "linters", name: "linter", found: false, detail }];
}

function toProvision({ role, name, projects, found, install }: ToolStatus): Provision {
  const scope = projects.join() === "." ? "" : ` (for ${listSome(projects, 3)})`;
  const where = found && (found.downloads ? `${found.label}, which downloads it on first use` : found.program);
  return { group: `${role}s`, name, found: found !== undefined, detail: (where ?? install) + scope };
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
