import { toUngraded, withDeadline } from "@jig/core/internal";
import { chooseAnalyzer, planProbes } from "./advise.ts";
import { launchOf } from "./lint.ts";
import { readRequest, type HealthOptions } from "./options.ts";
import { selectProjects, type Selection } from "./projects/select.ts";
import { readTree, type Tree } from "./projects/tree.ts";
import { downloads, findLaunch, type Launch, type Tool } from "./run/launchers.ts";

export interface DetectedLinter {
  path: string;
  ecosystem: string;
  /** `ruff`, `uvx ruff`. */
  linter: string;
}

/** A linter or probe that a folder calls for. */
export interface ToolStatus {
  role: "linter" | "probe";
  /** The linter's name, or the probe's: `ruff`, `duplication`. */
  name: string;
  /** The projects that it serves, relative to the folder. */
  projects: string[];
  /** Absent where it cannot be found. With `downloads`, only the launcher is here, and fetches the tool on first use. */
  found?: {
    label: string;
    via: "project" | "path" | "uvx" | "pipx" | "npx" | "shell";
    program: string;
    downloads: boolean;
  };
  /** A sentence that says how to get it. */
  install: string;
  /** What the project must still do before the tool can run there. */
  lacks?: string;
}

type Choice = Pick<HealthOptions, "all" | "ecosystem">;

/** The linter that `checkHealth` would run for each project. Throws CannotGrade where there is none. */
export async function detectLinters(target: string, options: Choice = {}): Promise<DetectedLinter[]> {
  const { projects } = await survey(target, options);
  return projects.map((project) => ({
    path: project.path,
    ecosystem: project.ecosystem?.name ?? "override",
    linter: launchOf(project).label,
  }));
}

/** The tools of every project at or below a folder; none where it has no project. It runs and downloads none of them. */
export async function findTools(target: string): Promise<ToolStatus[]> {
  const surveyed = await survey(target, { all: true }).catch((error: unknown) => {
    if (toUngraded(error).code !== "NO_ECOSYSTEM") throw error;
  });
  if (!surveyed) return [];
  const statuses = new Map<string, ToolStatus>();
  const add = (
    role: ToolStatus["role"],
    name: string,
    path: string,
    { install }: Tool,
    launch?: Launch,
    lacks?: string,
  ): void => {
    const found = launch && {
      label: launch.label,
      via: launch.via,
      program: launch.program,
      downloads: downloads(launch),
    };
    const key = JSON.stringify([role, name, install, found, lacks]);
    statuses.set(key, {
      role,
      name,
      projects: [...(statuses.get(key)?.projects ?? []), path],
      found,
      install,
      ...(lacks && { lacks }),
    });
  };
  for (const { linter, path, scope } of surveyed.projects) {
    add(
      "linter",
      linter.tool.name,
      path,
      linter.tool,
      findLaunch(linter.tool, scope.root),
      linter.whyNotReady?.(scope.root),
    );
  }
  for (const errand of planProbes(surveyed.tree, surveyed.projects)) {
    if (errand.probe.whyNotApplicable?.(errand.scope.root) !== undefined) continue;
    const { analyzer, launch } = chooseAnalyzer(errand);
    if (analyzer) add("probe", errand.probe.name, errand.path, analyzer.tool, launch);
  }
  return [...statuses.values()];
}

async function survey(target: string, options: Choice): Promise<Selection & { tree: Tree }> {
  const request = await readRequest(target, options);
  const tree = await withDeadline(request.timeoutMs, () => readTree(request.root, request.settings));
  return { tree, ...(await selectProjects(tree, request)) };
}
