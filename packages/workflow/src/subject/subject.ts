import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  CannotGrade,
  compareText,
  exclusionTest,
  isDirectory,
  isInside,
  loadSettings,
  plural,
  relativePath,
  type Change,
} from "@jig/core/internal";
import { nameSome } from "../gate/advice.ts";
import type { Project } from "../project/project.ts";
import { FRAME_CRITIQUE } from "../specs/passes.ts";
import { requirementsHash, type Target } from "../specs/requirements.ts";
import { WorkTree, type Base } from "./work-tree.ts";

export type Scope = "change" | "deliverables" | "project" | "requirements";

export interface SubjectFile {
  path: string;
  /** `deleted` for a file that is gone, which the old name of a renamed one is. */
  hash: string;
  /** How it differs from the base. */
  kind: Change["kind"] | "unchanged";
  /** The old name of a renamed file. */
  from?: string;
}

/** What a review judges. It is plain data, so it can be kept between a prompt and its answer. */
export interface Subject {
  scope: Scope;
  /** The commit to diff against. Absent outside git and before a first commit. */
  base?: Base;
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
  const tree = new WorkTree(project, { base: query.base, isExcluded: (path) => leftOut.has(path) || isExcluded(path) });
  const base = await tree.baseOf(target);
  const changes = new Map((base ? await tree.changesFrom(base.commit) : []).map((change) => [change.path, change]));

  const subject = async (scope: Scope, paths: Iterable<string>, more: Partial<Subject>): Promise<Subject> => {
    const files: SubjectFile[] = [];
    for (const path of [...new Set(paths)].sort(compareText)) {
      files.push({ kind: "unchanged", ...changes.get(path), path, hash: await tree.hashOf(path) });
    }
    return { scope, base, files, requirements, ...more };
  };

  const deliverables = [...new Set(query.deliverables?.map((path) => inProject(path) || "."))];
  const named = await expand(project, tree, deliverables, [...changes.keys()]);
  if (named.length > 0) return subject("deliverables", named, { deliverables });
  const passedOver = deliverables.length > 0 ? "The deliverables hold only specs and excluded files. " : "";
  if (changes.size > 0) {
    const notices = [
      passedOver && `${passedOver}The subject is the change.`,
      await describeUnseenStart(tree, base, changes),
    ];
    const notice = notices.filter(Boolean).join(" ");
    return subject("change", changes.keys(), notice ? { notice } : {});
  }
  const all = await tree.allFiles();
  const why = base ? `No file differs from ${base.commit.slice(0, 7)}` : "There is no git commit to compare with";
  const notice = `${passedOver}${why}, so the subject is the whole project (${plural(all.length, "file")}).`;
  return subject("project", all, { notice });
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

/** Work that was committed together with the slice's start lies before the base, where no review would see it. */
async function describeUnseenStart(tree: WorkTree, base: Base | undefined, seen: Map<string, Change>): Promise<string> {
  if (base?.kind !== "slice-start") return "";
  const unseen = (await tree.pathsChangedBy(base.commit)).filter((path) => !seen.has(path));
  if (unseen.length === 0) return "";
  const commit = base.commit.slice(0, 7);
  return `Not in the subject: ${nameSome(unseen)}, committed with the slice's start (${commit}). If that is its work, review with --base ${commit}~1.`;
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
