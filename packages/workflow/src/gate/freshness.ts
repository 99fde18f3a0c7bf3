import { parseTime, type Evidence, type Hashes } from "../evidence/evidence.ts";
import { FRAME_CRITIQUE } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { isWithin } from "../subject/subject.ts";
import type { Ledger } from "./ledger.ts";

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
  const { files, deliverables } = hashes;
  const unseen = (await todaysChange(ledger, slice, hashes)).filter((path) => !Object.hasOwn(files, path));
  const edited: string[] = [];
  for (const [path, hash] of Object.entries(files)) if (hash !== (await ledger.tree.hashOf(path))) edited.push(path);
  if (edited.length + unseen.length === 0) return drift;

  // Times are in whole seconds, so a review of the same second counts as a later one.
  const reviewedAt = parseTime(evidence.reviewedAt);
  const vouchedAt = await ledger.vouchedAt(evidence.pass);
  const isUnvouched = (path: string): boolean => !((vouchedAt.get(path) ?? NaN) >= reviewedAt);
  drift.stale = edited.filter(isUnvouched);
  for (const path of unseen.filter(isUnvouched)) {
    const isNamed = deliverables?.some((deliverable) => isWithin(deliverable, path)) ?? true;
    drift[isNamed ? "stale" : "outside"].push(path);
  }
  drift.stale.sort();
  return drift;
}

/** Whether the slice has been sent back since this review. A time that cannot be read says that it has. */
export function isFromBeforeReopening({ reopenedAt }: Slice, { pass, reviewedAt }: Evidence): boolean {
  return reopenedAt !== undefined && pass !== FRAME_CRITIQUE && !(parseTime(reviewedAt) > parseTime(reopenedAt));
}

async function todaysChange({ tree }: Ledger, slice: Slice, { base: reviewed }: Hashes): Promise<string[]> {
  const base = await tree.baseOf(slice);
  if (base === undefined) return tree.allFiles();
  // On the default branch a base of HEAD moves with each commit, which must not take a new file out of sight.
  if (base.kind === "head" || base.kind === "slice-start") {
    if (reviewed?.kind === "head" && (await tree.isAncestor(reviewed.commit)))
      return tree.pathsChangedFrom(reviewed.commit);
  }
  return tree.pathsChangedFrom(base.commit);
}
