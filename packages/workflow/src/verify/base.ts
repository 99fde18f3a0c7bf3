import { join } from "node:path";
import {
  decodeText,
  findGitRoot,
  gitList,
  messageOf,
  readAtCommit,
  relativePath,
  SETTINGS_FILE,
  type Change,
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

/** The gate's settings at the base's tip. Where those cannot be read, the defaults stand in, with a warning. */
export async function readBasePolicy(
  project: Project,
  change: Change,
): Promise<{ policy: Policy; findings: Finding[] }> {
  try {
    return { policy: await toPolicy(project, await change.settingsAtBase()), findings: [] };
  } catch (error) {
    const message = `the base's settings cannot be read (${messageOf(error)}), so the defaults stand in for them`;
    const findings = [finding("LOOSENED", message, { file: SETTINGS_FILE })];
    return { policy: await toPolicy(project, { root: project.root, settings: {} }), findings };
  }
}
