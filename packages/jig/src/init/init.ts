import { lstatSync } from "node:fs";
import { join } from "node:path";
import { writeAtomic } from "@jig/core/internal";
import { findProject } from "@jig/workflow/internal";
import { requireFolder } from "../folder.ts";
import type { Planner } from "./file.ts";
import { board } from "./files/board.ts";
import { ciWorkflow } from "./files/ci-workflow.ts";
import { settings } from "./files/settings.ts";
import { skills } from "./files/skills.ts";

const PLANNERS: readonly Planner[] = [settings, board, ciWorkflow, skills];

export interface InitOptions {
  /** Agent hosts that get a copy of the skills: `claude`, `codex`, `copilot`. */
  hosts?: readonly string[];
  /** The git URL that CI installs jig from. */
  source?: string;
}

export interface InitResult {
  /** Relative to the project. */
  created: string[];
  kept: string[];
  notes: string[];
}

/** Sets a project up without overwriting anything. With no folder, it is the project around the working directory. */
export async function initProject(folder?: string, { hosts = [], source }: InitOptions = {}): Promise<InitResult> {
  const around = findProject(requireFolder(folder ?? "."));
  const root = folder === undefined ? around.root : requireFolder(folder);
  const setUp = { root, docsRoot: around.root === root ? around.docsRoot : "docs", hosts, source };
  // Everything is planned before anything is written, so that bad input leaves the project as it was.
  const planned = (await Promise.all(PLANNERS.map(async (plan) => plan(setUp)))).flat();
  const missing = planned.filter(({ path }) => lstatSync(join(root, path), { throwIfNoEntry: false }) === undefined);
  for (const { path, content } of missing) writeAtomic(join(root, path), content);
  return {
    created: missing.map(({ path }) => path),
    kept: planned.filter((file) => !missing.includes(file)).map(({ path }) => path),
    notes: missing.flatMap(({ note }) => note ?? []),
  };
}
