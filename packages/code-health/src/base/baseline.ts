import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import {
  isDirectory,
  relativePath,
  toUngraded,
  withCommitCopy,
  type Change,
  type Finding,
  type Ungraded,
} from "@jig/core";
import type { Graded } from "../lint.ts";
import { OPAQUE_FAILURE } from "../override/read.ts";
import { lineReader } from "../projects/lines.ts";
import { foldersOf } from "../projects/scope.ts";
import type { Runner } from "../run/job.ts";
import type { Limit } from "../run/limit.ts";
import type { Difference } from "./difference.ts";
import { findOld } from "./match.ts";
import { overlaySettings } from "./settings.ts";

/** One project's findings on their way to being called old or new. */
export interface Comparison {
  graded: Graded;
  /** Those not yet known to be old, with paths from the top of the repository. */
  undecided: Set<Finding>;
  /** Whether the base was linted at all, and if not, why. */
  isCompared: boolean;
  failure?: Ungraded;
}

export interface Means {
  difference: Difference;
  settings: Change[];
  runner: Runner;
  limit: Limit;
}

/**
 * Lints a copy of the base, and takes what it had out of each `undecided`. Where the change touches lint settings, the
 * base is linted under today's as well: its own may be broken or absent, and a new rule does not make old code new.
 */
export async function compareWithBase(comparisons: Comparison[], means: Means): Promise<void> {
  const { difference, settings, limit } = means;
  const all = new Map(comparisons.map((comparison) => [comparison, [...comparison.undecided]]));
  await withCommitCopy(difference.top, difference.commit, async ({ root: copy }) => {
    const round = (): Promise<unknown> => {
      const open = [...all].filter(([{ undecided }]) => undecided.size > 0);
      return Promise.all(open.map(([comparison, findings]) => limit(() => compare(comparison, findings, copy, means))));
    };
    await round();
    if (settings.length === 0) return;
    overlaySettings(difference, settings, copy);
    await round();
  });
}

async function compare(comparison: Comparison, findings: Finding[], copy: string, means: Means): Promise<void> {
  const { difference, runner } = means;
  try {
    const before: Finding[][] = [];
    for (const folder of foldersAtBase(comparison.graded, difference, copy)) {
      before.push(await lintCopy(comparison.graded, folder, copy, difference, runner));
    }
    const distinct = before.flatMap((found, index) => {
      const seen = new Set(before.slice(0, index).flatMap((earlier) => earlier.map(({ file }) => file)));
      return found.filter(({ file }) => !seen.has(file));
    });
    const today = { findings, lineAt: lineReader(difference.top) };
    for (const old of findOld(today, { findings: distinct, lineAt: lineReader(copy) }, difference)) {
      comparison.undecided.delete(old);
    }
    comparison.isCompared = true;
  } catch (error) {
    comparison.failure = toUngraded(error);
    // A round that was cut short might have explained the rest.
    if (comparison.failure.code === "TIMEOUT") comparison.isCompared = false;
  }
}

/** Where a project's files were: in its own folder, unless it is new, and in the projects that files were moved from. */
function foldersAtBase({ project }: Graded, { top, changes }: Difference, copy: string): string[] {
  const own = relativePath(top, project.scope.root) || ".";
  const { manifest, allowsLooseSources } = project.ecosystem ?? {};
  const isProject = (folder: string): boolean => manifest !== undefined && existsSync(join(copy, folder, manifest));
  const ownFiles = new Set(
    (project.ecosystem ? project.scope.sources : project.scope.files).map((file) => posix.join(own, file)),
  );
  const origins = changes.flatMap((change) => {
    if (change.kind !== "renamed" || !ownFiles.has(change.path)) return [];
    const origin = [".", ...foldersOf(change.from)].findLast(isProject);
    return origin ?? (allowsLooseSources ? "." : []);
  });
  const arrived = new Set(changes.filter(({ kind }) => kind !== "modified").map(({ path }) => path));
  const existed = [...ownFiles].some((file) => !arrived.has(file));
  const folders = [...(existed || isProject(own) ? [own] : []), ...origins];
  return [...new Set(folders)].filter((folder) => isDirectory(join(copy, folder)));
}

async function lintCopy(
  { project: { linter, scope }, launch }: Graded,
  folder: string,
  copy: string,
  { top }: Difference,
  runner: Runner,
): Promise<Finding[]> {
  const root = join(copy, folder);
  const copyOf = join(top, folder);
  const nested = copyOf === scope.root ? scope.nested : [];
  const job = runner.job(launch, { ...scope, root, nested, others: [], owns: () => true });
  const { findings } = await linter.analyze({ ...job, copyOf });
  return findings
    .filter(({ code }) => code !== OPAQUE_FAILURE)
    .map((finding) => ({
      ...finding,
      message: finding.message.replaceAll(copy, top),
      file: finding.file && posix.join(folder, relativePath(root, finding.file)),
    }));
}
