import { existsSync, realpathSync } from "node:fs";
import { dirname, join, posix, resolve, win32 } from "node:path";
import {
  CannotGrade,
  findGitRoot,
  isDirectory,
  isFile,
  isMapping,
  messageOf,
  readText,
  SETTINGS_FILE,
} from "@jig/core/internal";

export const SCAFFOLD_FILE = "scaffold.json";

export interface Project {
  /** Absolute. Every other path in this library is relative to it, with `/`. */
  root: string;
  /** `docs`, unless scaffold.json says otherwise. */
  docsRoot: string;
  /** scaffold.json's `review` section, unchecked. Read it with `rubricSkill`. */
  review: Record<string, unknown>;
}

const SKILL_KEYS: Record<string, string> = {
  craft: "pr_review_skill",
  arch: "arch_review_skill",
  "code-health": "code_health_skill",
};

/**
 * The project around a folder: the nearest one with scaffold.json, else with docs/specs, docs/decisions or our settings,
 * else the top of the repository, else the folder itself. The search never leaves the repository.
 */
export function findProject(start: string = process.cwd()): Project {
  const folders = foldersAround(start);
  return projectAt(findRoot(folders, existsSync) ?? findGitRoot(folders[0]) ?? folders[0]);
}

export function projectAt(root: string): Project {
  const scaffold = join(root, SCAFFOLD_FILE);
  return describeProject(root, isFile(scaffold) ? readText(scaffold, SCAFFOLD_FILE) : undefined);
}

/** A folder and its ancestors, up to the top of its repository. */
export function foldersAround(start: string): [string, ...string[]] {
  if (!isDirectory(start)) throw new CannotGrade("UNREADABLE", `${start} is not a folder`, "Check the path.");
  let folder = realpathSync(resolve(start));
  const folders: [string, ...string[]] = [folder];
  while (!existsSync(join(folder, ".git")) && dirname(folder) !== folder) folders.push((folder = dirname(folder)));
  return folders;
}

/** Each row is tried in every folder before the next row is. */
export const ROOT_MARKERS = [[SCAFFOLD_FILE], ["docs/specs", "docs/decisions"], [SETTINGS_FILE]];

export function findRoot(folders: readonly string[], exists: (path: string) => boolean): string | undefined {
  for (const markers of ROOT_MARKERS) {
    const root = folders.find((folder) => markers.some((marker) => exists(join(folder, marker))));
    if (root !== undefined) return root;
  }
  return undefined;
}

export function describeProject(root: string, scaffold = "{}"): Project {
  let document: unknown;
  try {
    document = JSON.parse(scaffold);
  } catch (error) {
    throw badScaffold(messageOf(error), "Fix the JSON.");
  }
  const { layout, review } = mapping(document, "the file");
  const docsRoot = mapping(layout, "layout").docs_root ?? "docs";
  const path = typeof docsRoot === "string" ? posix.join(docsRoot.replaceAll("\\", "/"), ".") : "";
  if (!docsRoot || !path || win32.isAbsolute(path) || path.split("/").includes("..")) {
    const advice = 'Give a folder inside the project, such as "docs" or ".".';
    throw badScaffold(`layout.docs_root cannot be ${JSON.stringify(docsRoot)}`, advice);
  }
  return { root, docsRoot: path, review: mapping(review, "review") };
}

/** The skill, by name or path, that scaffold.json puts in place of a pass's rubric. */
export function rubricSkill(project: Project, pass: string): string | undefined {
  const key = Object.hasOwn(SKILL_KEYS, pass) ? SKILL_KEYS[pass] : undefined;
  const skill = key === undefined ? "" : (project.review[key] ?? "");
  if (typeof skill === "string") return skill.trim() || undefined;
  throw badScaffold(`review.${key} cannot be ${JSON.stringify(skill)}`, "Give a skill's name or path.");
}

export function specsFolder({ docsRoot }: Project): string {
  return posix.join(docsRoot, "specs");
}

export function decisionsFolder({ docsRoot }: Project): string {
  return posix.join(docsRoot, "decisions");
}

function mapping(value: unknown, name: string): Record<string, unknown> {
  if (value === undefined || value === null) return {};
  if (isMapping(value)) return value;
  throw badScaffold(`${name} cannot be ${JSON.stringify(value)}`, "It must be an object.");
}

function badScaffold(cause: string, advice: string): CannotGrade {
  return new CannotGrade("BAD_SCAFFOLD", `${SCAFFOLD_FILE}: ${cause}`, advice, SCAFFOLD_FILE);
}
