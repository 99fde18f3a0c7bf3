import { join, posix } from "node:path";
import {
  CannotGrade,
  exclusionTest,
  isDirectory,
  isForeignFolder,
  isTestData,
  listSome,
  pathsOf,
  type Change,
} from "@jig/core/internal";
import { findProject, projectAt, type Project } from "../project/project.ts";
import { holdsSlices } from "../specs/history.ts";
import { findRootAt } from "./base.ts";

const IN_SPECS = /(^|\/)specs\/[^/]+\/(spec|slice-[^/]+|reviews\/slice-[^/]+)\.md$/;

/** The projects whose slices a change is judged for: this one, and each below it in whose specs the change has a file. */
export async function findProjects(folder: string, project: Project, change: Change): Promise<Project[]> {
  // Adding or deleting a scaffold.json moves the root, which must not take the slices out of sight.
  const roots = new Set([project.root, (await findRootAt(folder, change.base.commit)) ?? project.root]);
  const touched = (await change.files()).flatMap(pathsOf).filter((path) => IN_SPECS.test(path));
  const isExcluded = await baseExclusions(change);
  const inner = touched.filter((path) => !isExcluded(path) && !isTestData(path) && !isForeignFolder(path));
  await refuseSparse(change, inner);
  for (const specs of new Set(inner.map((path) => path.replace(IN_SPECS, "$1specs")))) {
    const docs = join(project.root, posix.dirname(specs));
    if (holdsSlices(project, `${specs}/any/spec.md`) || !isDirectory(docs)) continue;
    const { root } = findProject(docs);
    if (root.startsWith(project.root)) roots.add(root);
  }
  return [...roots].map((root) => (root === project.root ? project : projectAt(root)));
}

/** A branch cannot exclude a project from its own verdict. Settings that cannot be read are reported with the plan. */
async function baseExclusions(change: Change): Promise<(path: string) => boolean> {
  const { root } = change.checkout;
  return exclusionTest(await change.settingsAtBase().catch(() => ({ root, settings: {} })), root);
}

async function refuseSparse({ checkout }: Change, paths: string[]): Promise<void> {
  const absent = paths.length > 0 ? await checkout.notCheckedOut() : new Map();
  const missed = paths.filter((path) => absent.has(path));
  if (missed.length === 0) return;
  const cause = `the change holds ${listSome(missed, 3)}, outside the sparse checkout`;
  throw new CannotGrade("NOT_CHECKED_OUT", cause, "Add its folder with `git sparse-checkout add`.");
}
