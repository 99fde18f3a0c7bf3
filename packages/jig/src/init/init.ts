import { lstatSync } from "node:fs";
import { join } from "node:path";
import { misuse, oneLine, suggest, writeAtomic } from "@jig/core/internal";
import { findProject, TOOLS } from "@jig/workflow/internal";
import { requireFolder } from "../folder.ts";
import type { Host } from "../hook/hosts/host.ts";
import { HOSTS } from "../hook/hosts/index.ts";
import type { PlannedFile, Planner } from "./file.ts";
import { board } from "./files/board.ts";
import { ciWorkflow } from "./files/ci-workflow.ts";
import { hooks } from "./files/hooks.ts";
import { settings } from "./files/settings.ts";
import { skills } from "./files/skills.ts";

const PLANNERS: readonly Planner[] = [settings, board, ciWorkflow, skills, hooks];

export const HOST_NAMES = HOSTS.map(({ name }) => name).sort();

export interface InitOptions {
  /** Agent hosts that get a copy of the skills: `claude`, `codex`, `copilot`, `cursor`, `gemini`. */
  hosts?: readonly string[];
  /** Also register `jig hook --verify` with those hosts. */
  hooks?: boolean;
  /** The git URL that CI installs jig from. */
  source?: string;
}

export interface InitResult {
  /** Relative to the project. */
  created: string[];
  /** The hook files that were there, and got the hook. */
  updated: string[];
  kept: string[];
  notes: string[];
}

/** Sets a project up, and loses nothing that it holds. With no folder, it is the project around the working directory. */
export async function initProject(folder?: string, options: InitOptions = {}): Promise<InitResult> {
  const { source, hooks: withHooks = false } = options;
  const hosts = [...new Set(options.hosts)].map(findHost);
  if (withHooks && hosts.length === 0) throw misuse("--hooks needs a host", `Add --host ${HOST_NAMES.join("|")}.`);
  const around = findProject(requireFolder(folder ?? "."));
  const root = folder === undefined ? around.root : requireFolder(folder);
  const setUp = { root, docsRoot: around.root === root ? around.docsRoot : "docs", hosts, withHooks, source };

  // Everything is planned before anything is written, so that bad input leaves the project as it was.
  const planned = (await Promise.all(PLANNERS.map(async (plan) => plan(setUp)))).flat();
  const created = planned.filter(({ path }) => lstatSync(join(root, path), { throwIfNoEntry: false }) === undefined);
  const updated = planned.filter((file) => file.isExtension && !created.includes(file));
  const written = [...created, ...updated];
  const kept = planned.filter((file) => !written.includes(file));
  for (const { path, content } of written) writeAtomic(join(root, path), content);

  const paths = (files: PlannedFile[]): string[] => files.map(({ path }) => path);
  const notes = [
    ...kept.flatMap((file) => file.noteIfKept ?? []),
    ...written.flatMap((file) => file.notes ?? []),
    ...(await warnings(root)),
  ];
  return { created: paths(created), updated: paths(updated), kept: paths(kept), notes: [...new Set(notes)] };
}

/** What would keep the first run from checking the code. */
async function warnings(root: string): Promise<string[]> {
  const provisions = await Promise.all(TOOLS.map(async (tool) => (await tool.examine?.(root).catch(() => [])) ?? []));
  return provisions
    .flat()
    .filter(({ group, name, found }) => !found && (group === "linters" || name === "tests"))
    .map(({ name, detail }) => oneLine(`Not ready: ${name}. ${detail}`));
}

function findHost(name: string): Host {
  const host = HOSTS.find((one) => one.name === name);
  if (host === undefined) throw misuse(`unknown host "${name}"`, suggest(name, HOST_NAMES));
  return host;
}
