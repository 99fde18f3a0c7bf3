// Slices that share a branch change each other's files. Passing evidence of the same pass for one then stands in for another.
import { memoize, type Change } from "@jig/core/internal";
import { parseTime, type Evidence } from "../evidence/evidence.ts";
import type { Ledger } from "./ledger.ts";
import { ReviewedChange } from "./reviewed-change.ts";

/** A passing review, held against today's change. */
interface Witness {
  evidence: Evidence;
  review: ReviewedChange;
  time: number;
  /** One that has landed was of other work, even where this change makes the same edit again. */
  isOfThisChange: boolean;
}

interface Witnesses {
  all: Witness[];
  whoSawAllOf: (path: string) => Promise<Witness[]>;
}

/** Every slice's evidence asks about the same reviews and files, so each answer is worked out once. */
const witnessesIn = new WeakMap<Ledger, (today: Change | undefined) => (pass: string) => Promise<Witnesses>>();

/** Tests whether other reviews make up for what `own` did not see of a file. */
export async function vouchingTest(
  ledger: Ledger,
  evidence: Evidence,
  own: ReviewedChange,
  today: Change | undefined,
): Promise<(path: string) => Promise<boolean>> {
  const find =
    witnessesIn.get(ledger) ?? memoize((change?: Change) => memoize((pass: string) => gather(ledger, pass, change)));
  witnessesIn.set(ledger, find);
  const witnesses = await find(today)(evidence.pass);
  const changed = today ? await ledger.tree.pathsOf(today) : new Set<string>();
  const [entries, time] = [await own.entries(), parseTime(evidence.reviewedAt)];
  // Times are in whole seconds, so a review of the same second counts as a later one.
  const isLater = (other: Witness): boolean => other.time >= time && other.evidence !== evidence;
  const isRelated = (other: Witness): boolean =>
    isLater(other) || (other.isOfThisChange && other.evidence !== evidence);
  const reviewsWhere = (test: (other: Witness) => boolean): ReviewedChange[] =>
    witnesses.all.filter(test).map(({ review }) => review);

  return async (path) => {
    const entry = entries.get(path);
    // An earlier review cannot speak for the undoing of what this one saw.
    const isSuccessor = entry ? isLater : isRelated;
    if ((await witnesses.whoSawAllOf(path)).some(isSuccessor)) return true;
    if (!today) return false;
    if (!changed.has(path))
      return entry !== undefined && some(reviewsWhere(isLater), (review) => review.foundUnchanged(path, entry.before));

    const all = [own, ...reviewsWhere(isRelated)];
    if ((!entry || (await own.saw(path)).kind === "part") && (await sawEveryHunk(all, path))) return true;
    const successors = [own, ...reviewsWhere(isSuccessor)];
    return (await some(successors, (review) => review.hasSameContent(path))) && sawEveryStep(all, path, today);
  };
}

async function gather(ledger: Ledger, pass: string, today: Change | undefined): Promise<Witnesses> {
  const { tree } = ledger;
  const changed = today ? await tree.pathsOf(today) : new Set<string>();
  const touched = new Set((await today?.files())?.map(({ path }) => path));
  const all = (await ledger.passingEvidence(pass)).map(({ path, evidence, hashes }) => ({
    evidence,
    review: new ReviewedChange(hashes, today, changed, tree.checkout),
    time: parseTime(evidence.reviewedAt),
    isOfThisChange: hashes.patches !== undefined && touched.has(path),
  }));
  const files = await Promise.all(all.map(({ review }) => review.entries()));
  const whoSawAllOf = memoize(async (path: string): Promise<Witness[]> => {
    const found: Witness[] = [];
    for (const witness of all.filter((_, index) => files[index]?.has(path))) {
      if ((await witness.review.saw(path)).kind === "all") found.push(witness);
    }
    return found;
  });
  return { all, whoSawAllOf };
}

/** For slices that were worked on side by side, and then merged. */
async function sawEveryHunk(reviews: ReviewedChange[], path: string): Promise<boolean> {
  const parts = (await Promise.all(reviews.map((review) => review.saw(path)))).filter((seen) => seen.kind === "part");
  const left = [...(parts[0]?.today ?? [])];
  for (const id of parts.flatMap(({ seen }) => seen)) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return parts.length > 0 && left.length === 0;
}

/** For slices that followed each other, where each review began with the file as another had left it. */
async function sawEveryStep(reviews: ReviewedChange[], path: string, today: Change): Promise<boolean> {
  const steps = (await Promise.all(reviews.map((review) => review.entries()))).flatMap(
    (files) => files.get(path) ?? [],
  );
  const reached = new Set([await today.hashAtBase(path)]);
  for (const hash of reached) {
    for (const step of steps) if (step.before === hash) reached.add(step.hash);
  }
  return reached.size > 1 && reached.has(await today.checkout.hashOf(path));
}

async function some<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}
