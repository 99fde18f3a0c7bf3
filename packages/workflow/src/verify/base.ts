import { join } from "node:path";
import {
  decodeText,
  findGitRoot,
  gitList,
  mergeBase,
  messageOf,
  parseSettings,
  readAtCommit,
  relativePath,
  resolveCommit,
  SETTINGS_FILE,
  type Finding,
} from "@jig/core/internal";
import { finding } from "../gate/codes.ts";
import { toPolicy, type Policy } from "../gate/policy.ts";
import {
  describeProject,
  findRoot,
  foldersAround,
  ROOT_MARKERS,
  SCAFFOLD_FILE,
  type Project,
} from "../project/project.ts";
import { listSlicesAt } from "../specs/history.ts";
import type { Slice } from "../specs/slice.ts";

export interface BaseCommits {
  /** Where the branch left the base. What the branch did is measured from here. */
  fork: string;
  /** The base as it is now. Its demands hold too, or a branch could start from a time before they were made. */
  tip: string;
}

export async function findBaseCommits(cwd: string, ref: string): Promise<BaseCommits> {
  const [tip, fork] = await Promise.all([resolveCommit(cwd, ref), mergeBase(cwd, ref)]);
  return { tip, fork };
}

/** The project's root as it would have been found from the same folder at a commit. */
export async function findRootAt(cwd: string, commit: string): Promise<string | undefined> {
  const folders = foldersAround(cwd);
  const top = findGitRoot(folders[0]) ?? cwd;
  const paths = folders.flatMap((folder) => ROOT_MARKERS.flat().map((name) => relativePath(top, join(folder, name))));
  const list = ["--literal-pathspecs", "ls-tree", "-z", "--name-only", commit, "--", ...paths];
  const present = new Set(await gitList(top, list));
  return findRoot(folders, (path) => present.has(relativePath(top, path)));
}

/** The project's layout at a commit, and all of its slices. */
export async function readProjectAt(root: string, commit: string): Promise<{ project: Project; slices: Slice[] }> {
  const scaffold = (await readAtCommit(root, commit, [SCAFFOLD_FILE])).get(SCAFFOLD_FILE);
  let project = describeProject(root);
  try {
    project = describeProject(root, scaffold && decodeText(scaffold));
  } catch {
    // The branch that mends a broken scaffold.json must be able to land.
  }
  return { project, slices: await listSlicesAt(project, commit) };
}

/** The gate's settings at a commit. Where those cannot be read, the defaults stand in, with a warning. */
export async function readPolicyAt(project: Project, commit: string): Promise<{ policy: Policy; findings: Finding[] }> {
  const folders = foldersAround(project.root);
  const files = folders.map((folder) => relativePath(project.root, join(folder, SETTINGS_FILE)));
  const contents = await readAtCommit(project.root, commit, files);
  const index = files.findIndex((file) => contents.has(file));
  const bytes = contents.get(files[index] ?? "");
  const root = folders[index] ?? project.root;
  try {
    const settings = bytes ? await parseSettings(decodeText(bytes) ?? "") : {};
    return { policy: await toPolicy(project, { root, settings }), findings: [] };
  } catch (error) {
    const message = `the base's settings cannot be read (${messageOf(error)}), so the defaults stand in for them`;
    const findings = [finding("LOOSENED", message, { file: SETTINGS_FILE })];
    return { policy: await toPolicy(project, { root, settings: {} }), findings };
  }
}
