import { join } from "node:path";
import {
  findGitRoot,
  isFile,
  isInside,
  loadSettings,
  loadSettingsAt,
  newestCommit,
  readText,
  readThroughLinks,
  relativePath,
  textOf,
  type LoadedSettings,
} from "@jig/core/internal";
import { describeProject, type Project } from "@jig/workflow/internal";

/** What steers a review: the settings, scaffold.json and the rubrics that it names. */
export interface Configuration extends LoadedSettings {
  scaffold: Project;
  /** A file that belongs to the configuration, by absolute path. */
  read(path: string): Promise<string | undefined>;
}

/** From the work tree, or, given a ref, from that commit, so that a branch cannot choose how it is judged. */
export async function loadConfiguration(project: Project, ref: string | undefined): Promise<Configuration> {
  if (ref === undefined) return { ...(await loadSettings(project.root)), scaffold: project, read: readFromDisk };
  const commit = await newestCommit(project.root, ref);
  const top = findGitRoot(project.root) ?? project.root;
  const read = (path: string): Promise<string | undefined> =>
    isInside(top, path) ? readCommitted(top, commit, relativePath(top, path)) : readFromDisk(path);
  const scaffold = describeProject(project.root, await read(join(project.root, "scaffold.json")));
  return { ...(await loadSettingsAt(project.root, commit, ref)), scaffold, read };
}

function readFromDisk(path: string): Promise<string | undefined> {
  return Promise.resolve(isFile(path) ? readText(path) : undefined);
}

/** Links are followed within the commit, since skill folders are often linked from one host's place to another's. */
async function readCommitted(top: string, commit: string, path: string): Promise<string | undefined> {
  const bytes = await readThroughLinks(top, commit, path);
  return bytes && textOf(bytes);
}
