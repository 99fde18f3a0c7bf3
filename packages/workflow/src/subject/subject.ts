import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  CannotGrade,
  compareText,
  exclusionTest,
  isDirectory,
  isInside,
  listSome,
  loadSettings,
  plural,
  relativePath,
  type Change,
  type ChangedFile,
  type Checkout,
} from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { FRAME_CRITIQUE } from "../specs/passes.ts";
import { requirementsHash, type Target } from "../specs/requirements.ts";
import { describePatches, type FilePatch } from "./patch.ts";
import { pinnedWork, readWork } from "./work-files.ts";
import { WorkTree } from "./work-tree.ts";
import type { Base } from "./work.ts";

export type Scope = "change" | "deliverables" | "project" | "requirements";

export interface SubjectFile {
  path: string;
  /** `deleted` for a file that is gone, which the old name of a renamed one is. */
  hash: string;
  /** How it differs from the base. */
  kind: ChangedFile["kind"] | "unchanged";
  /** The old name of a renamed file. */
  from?: string;
}

/** What a review judges. It is plain data, so it can be kept between a prompt and its answer. */
export interface Subject {
  scope: Scope;
  /** The commit to diff against. Absent outside git and before a first commit. */
  base?: Base;
  /** Where the branch left the default one, if the work began before that. `patches` are then measured from here. */
  fork?: string;
  /** HEAD at the time. */
  head?: string;
  /** How each changed file differs from the base. Present wherever there is a base. */
  patches?: Record<string, FilePatch>;
  /** Sorted by path. */
  files: SubjectFile[];
  /** The files and folders that were named, where they are the scope. */
  deliverables?: string[];
  /** The hash of the target's requirements. */
  requirements?: string;
  /** What the output must say, where the subject is not the one that the user would expect. */
  notice?: string;
}

export interface SubjectQuery {
  target?: Target;
  /** A frame critique judges the requirements alone. */
  pass?: string;
  /** The user's `--base`. */
  base?: string;
  /** Files and folders, from `cwd`. */
  deliverables?: readonly string[];
  /** Files, from `cwd`, that this run itself writes, such as `--out`. */
  leaveOut?: readonly string[];
  /** Tests paths from the project's root, in place of the work tree's `exclude` setting. */
  isExcluded?: (path: string) => boolean;
  cwd?: string;
  /** @internal The checkout that this run has opened already. */
  checkout?: Checkout;
  /** @internal An earlier subject whose base to keep, whatever has been committed since. */
  pinned?: Pick<Subject, "base" | "fork">;
}

export async function computeSubject(project: Project, query: SubjectQuery = {}): Promise<Subject> {
  const { target, cwd = process.cwd() } = query;
  const requirements = target && requirementsHash(target);
  if (target && (target.kind === "decision" || query.pass === FRAME_CRITIQUE)) {
    return { scope: "requirements", files: [], requirements };
  }
  const inProject = (path: string): string => relativePath(project.root, withRealFolder(resolve(cwd, path)));
  const leftOut = new Set(query.leaveOut?.map(inProject));
  const isExcluded = query.isExcluded ?? (await exclusionTest(await loadSettings(project.root), project.root));
  const tree = new WorkTree(project, { ...query, isExcluded: (path) => leftOut.has(path) || isExcluded(path) });
  const work = query.pinned ? pinnedWork(tree, query.pinned) : await tree.workOf(target);
  const { base, fork, changes, notice: aboutStart } = await readWork(tree, work);

  const subject = async (scope: Scope, paths: Iterable<string>, notices: string[]): Promise<Subject> => {
    const files: SubjectFile[] = [];
    const listed = new Set(paths);
    for (const path of [...listed].sort(compareText)) {
      files.push({ kind: "unchanged", ...changes.get(path), path, hash: await tree.checkout.hashOf(path) });
    }
    const notice = [...notices, work ? await describeUntracked(work.change, files) : ""].filter(Boolean).join(" ");
    const changed = work ? (await tree.filesOf(work.change)).filter(({ path }) => listed.has(path)) : [];
    const bound = work && { head: await tree.checkout.head(), patches: await describePatches(work.change, changed) };
    return { scope, base, ...(fork && { fork }), ...bound, files, requirements, ...(notice && { notice }) };
  };

  const deliverables = [...new Set(query.deliverables?.map((path) => inProject(path) || "."))];
  const named = await expand(project, tree, deliverables, [...changes.keys()]);
  if (named.length > 0) return { ...(await subject("deliverables", named, [])), deliverables };
  const passedOver = deliverables.length > 0 ? "The deliverables hold only specs and excluded files." : "";
  if (changes.size > 0) {
    return subject("change", changes.keys(), [passedOver && `${passedOver} The subject is the change.`, aboutStart]);
  }
  const all = await tree.allFiles();
  const why = base ? `No file differs from ${base.commit.slice(0, 7)}` : "There is no git commit to compare with";
  return subject("project", all, [
    passedOver,
    `${why}, so the subject is the whole project (${plural(all.length, "file")}).`,
  ]);
}

/** The paths whose hashes differ between two subjects, those that only one of them holds included. */
export function differingFiles(before: Record<string, string>, after: Record<string, string>): string[] {
  const paths = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...paths].filter((path) => before[path] !== after[path]).sort(compareText);
}

/** A subject's hashes by path, as evidence holds them. */
export function hashesOf({ files }: Subject): Record<string, string> {
  return Object.fromEntries(files.map(({ path, hash }) => [path, hash]));
}

export function isWithin(deliverable: string, path: string): boolean {
  return deliverable === "." || path === deliverable || path.startsWith(`${deliverable}/`);
}

/**
 * An untracked file that stays behind is missing from every other checkout, where the review then looks stale. Until the
 * work has a commit, all of its new files are untracked, and none stands out.
 */
async function describeUntracked({ checkout, base }: Change, files: SubjectFile[]): Promise<string> {
  if (!files.some(({ kind }) => kind === "added") || (await checkout.head()) === base.commit) return "";
  const untracked = await checkout.untracked();
  const names = files.map(({ path }) => path).filter((path) => untracked.has(path));
  if (names.length === 0 || names.length === files.length) return "";
  return `Not in git yet: ${listSome(names)}. Commit each file, or add it to .gitignore and review again.`;
}

async function expand(project: Project, tree: WorkTree, deliverables: string[], changed: string[]): Promise<string[]> {
  const files: string[][] = [];
  for (const name of deliverables) {
    const path = join(project.root, name);
    const bad = (cause: string): CannotGrade =>
      new CannotGrade("BAD_DELIVERABLE", `the deliverable ${name} ${cause}`, "Name files or folders of the project.");
    if (!isInside(project.root, path)) throw bad("is outside the project");
    const inChange = changed.filter((file) => isWithin(name, file));
    if (!existsSync(path) && inChange.length === 0) throw bad("does not exist");
    if (isDirectory(path)) files.push((await tree.allFiles()).filter((file) => isWithin(name, file)));
    else if (existsSync(path) && tree.counts(name)) files.push([name]);
    files.push(inChange);
  }
  return files.flat();
}

/** The project's root is a real path, and the working folder may have been reached through a link. */
function withRealFolder(path: string): string {
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : path;
}
