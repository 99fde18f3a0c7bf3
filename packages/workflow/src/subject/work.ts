// Where a slice's work begins. Core finds a branch's base; a slice may have been started before that, on the default branch.
import { CannotGrade, gitList, listDiff, pathsOf, UNSHALLOW, type Change } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached } from "../specs/states.ts";
import type { SliceHistory, Version } from "../specs/versions.ts";
import { findStart, readNotedStart } from "./start.ts";

export interface Base {
  commit: string;
  /** How it was chosen: from `--base`, with the default branch, just before the slice was started, or for want of those. */
  kind: "given" | "merge-base" | "slice-start" | "head";
}

export interface Work {
  base: Base;
  /** The change to which evidence is bound. Where there is `earlier` work, it begins later than `base`. */
  change: Change;
  /** The commits that the default branch gained between the slice's start and this branch. */
  earlier?: EarlierWork;
  /** The commit in which the slice was started. */
  startedIn?: string;
}

export interface EarlierWork {
  from: string;
  /** False where the slice was typed IN_PROGRESS, which does not say that anyone began. Such work is only named. */
  isClaimed: boolean;
}

const KINDS = { given: "given", branch: "merge-base", pushed: "head", head: "head" } as const;

/** Undefined where the work is the whole project, since it began before the first commit. */
export async function findWork(
  project: Project,
  change: Change,
  history: SliceHistory,
  slice: Slice | undefined,
): Promise<Work | undefined> {
  const { commit, source } = change.base;
  const plain: Work = { base: { commit, kind: KINDS[source] }, change };
  if (source === "given" || slice === undefined) return plain;
  const versions = await history.versionsOf(slice);
  const start = findStart(slice, versions);
  const noted = await readNotedStart(project, change.checkout, slice, start?.parent ?? "HEAD");
  if (source === "branch") return { ...plain, earlier: await findEarlier(change, versions, start, noted) };

  const since = (from: string): Work => ({
    base: { commit: from, kind: "slice-start" },
    change: change.checkout.since(from),
    startedIn: start?.commit,
  });
  if (noted !== undefined) return since(noted);
  if (start === undefined) return plain;
  if (start.parent === undefined) {
    await refuseShallow(change, start);
    return start.slice.claimedBy === undefined ? since(start.commit) : undefined;
  }
  // Until the start is pushed, what a pull merges in is other people's work.
  const { checkout } = change;
  const isPulled =
    (await checkout.isAncestor(start.parent, commit)) && !(await checkout.isAncestor(start.commit, commit));
  return since(isPulled ? commit : start.parent);
}

async function findEarlier(
  change: Change,
  versions: Version[],
  start: Version | undefined,
  noted: string | undefined,
): Promise<EarlierWork | undefined> {
  const isOnBase = (commit: string): Promise<boolean> => change.checkout.isAncestor(commit, change.base.commit);
  if (noted !== undefined && (await isOnBase(noted))) return { from: noted, isClaimed: true };
  if (start === undefined || !(await isOnBase(start.commit))) return undefined;
  for (const { commit, slice } of versions) {
    if (!(await isOnBase(commit))) continue;
    // That work has been through the gate.
    if (hasReached(slice.status, "REVIEWED")) return undefined;
    break;
  }
  const isClaimed = start.slice.claimedBy !== undefined;
  if (isClaimed && start.parent === undefined) await refuseShallow(change, start);
  return { from: start.parent ?? start.commit, isClaimed };
}

/**
 * The files that the default branch changed between a commit and the time when this branch began, or `until` if that is
 * given. What a later merge or rebase brought in is left out: a rebase keeps the dates at which commits were written.
 */
export async function pathsBeforeBranch(
  { checkout, base }: Change,
  from: string,
  until = base.commit,
): Promise<string[]> {
  const log = (...args: string[]): Promise<string[]> =>
    gitList(checkout.root, ["log", "-z", "--no-show-signature", ...args, "--"]);
  const [written, landed] = await Promise.all([
    log("--format=%at", `${base.commit}..HEAD`),
    log("--first-parent", "--format=%H %ct", `${from}..${until}`),
  ]);
  const begunAt = written.reduce((earliest, time) => Math.min(earliest, Number(time)), Infinity);
  const [fork] = landed.map((line) => line.split(" ")).find(([, time]) => Number(time) <= begunAt) ?? [];
  return fork === undefined ? [] : (await listDiff(checkout.root, [from, fork])).flatMap(pathsOf);
}

async function refuseShallow({ checkout }: Change, { slice }: Version): Promise<void> {
  if (!(await checkout.isShallow())) return;
  throw new CannotGrade("NO_MERGE_BASE", `slice ${slice.id} was started before this clone's history begins`, UNSHALLOW);
}
