import { pathsOf, type Change } from "@jig/core/internal";
import { parseTime, type Evidence, type Hashes } from "../evidence/evidence.ts";
import { FRAME_CRITIQUE } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { isWithin } from "../subject/subject.ts";
import { pathsBeforeBranch, type Work } from "../subject/work.ts";
import type { Ledger } from "./ledger.ts";
import { ReviewedChange } from "./reviewed-change.ts";
import { vouchingTest } from "./vouching.ts";

/** What has happened to the files since a review. */
export interface Drift {
  /** Files that the review saw in another state, or should have seen and did not. */
  stale: string[];
  /** Changed files that lie outside its deliverables. */
  outside: string[];
}

export async function findDrift(ledger: Ledger, slice: Slice, evidence: Evidence, hashes: Hashes): Promise<Drift> {
  const drift: Drift = { stale: [], outside: [] };
  if (evidence.pass === FRAME_CRITIQUE) return drift;
  const { reviewed, today, due } = await compareWithToday(ledger, slice, hashes);
  const entries = await reviewed.entries();
  const unseen: string[] = [];
  for (const path of new Set([...entries.keys(), ...due])) {
    if (!entries.has(path) || (await reviewed.saw(path)).kind !== "all") unseen.push(path);
  }
  if (unseen.length === 0) return drift;

  const judges = await ledger.filesJudgedBy(evidence.pass);
  const isVouchedFor = await vouchingTest(ledger, evidence, reviewed, today);
  for (const path of unseen.sort()) {
    const isJudged = judges(path) || evidence.findings.some(({ file, tag }) => file === path && tag === "blocker");
    if (!isJudged || (await isVouchedFor(path))) continue;
    const isNamed = entries.has(path) || (hashes.deliverables?.some((name) => isWithin(name, path)) ?? true);
    drift[isNamed ? "stale" : "outside"].push(path);
  }
  return drift;
}

/** `due` holds the files that a review must have seen. */
export async function compareWithToday(
  { tree }: Ledger,
  slice: Slice,
  hashes: Hashes,
): Promise<{ reviewed: ReviewedChange; today: Change | undefined; due: string[] }> {
  const work = await tree.workOf(slice);
  const today = work && (await changeToAnswerFor(work, hashes));
  const changed = today ? await tree.pathsOf(today) : new Set(await tree.allFiles());
  const earlier = work && hashes.patches ? await earlierPaths(work, hashes) : [];
  const reviewed = new ReviewedChange(hashes, today, changed, tree.checkout);
  return { reviewed, today, due: [...changed, ...earlier.filter((path) => tree.counts(path))] };
}

/** Whether the slice has been sent back since this review. A time that cannot be read says that it has. */
export function isFromBeforeReopening({ reopenedAt }: Slice, { pass, reviewedAt }: Evidence): boolean {
  return reopenedAt !== undefined && pass !== FRAME_CRITIQUE && !(parseTime(reviewedAt) > parseTime(reopenedAt));
}

async function changeToAnswerFor(
  { base, change, startedIn }: Work,
  { base: reviewed, patches }: Hashes,
): Promise<Change> {
  if (reviewed === undefined || (base.kind !== "head" && base.kind !== "slice-start")) return change;
  // On the default branch a base of HEAD moves with each commit, which must not take a new file out of sight.
  const isPinned = reviewed.kind === "head" && (await change.checkout.isAncestor(reviewed.commit, "HEAD"));
  // Release 0.1.0 measured from the commit that started the slice.
  const isFromStart = patches === undefined && reviewed.commit === startedIn;
  return isPinned || isFromStart ? change.checkout.since(reviewed.commit) : change;
}

/** A review on a branch knew where that branch began. What the default branch gained afterwards is not this work. */
async function earlierPaths({ change, earlier }: Work, { base, fork }: Hashes): Promise<string[]> {
  if (!earlier?.isClaimed) return [];
  const known = fork ?? (base?.kind === "merge-base" || base?.kind === "given" ? base.commit : undefined);
  const until =
    known !== undefined && (await change.checkout.isAncestor(known, change.base.commit)) ? known : undefined;
  const paths = await pathsBeforeBranch(change, earlier.from, until);
  // A file that is back as it was before the slice is no work, and no review lists it.
  const differing = new Set((await change.checkout.since(earlier.from).files()).flatMap(pathsOf));
  return paths.filter((path) => differing.has(path));
}
