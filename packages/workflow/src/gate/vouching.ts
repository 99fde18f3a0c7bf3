// Slices that share a branch change each other's files. Passing evidence of the same pass for one then stands in for another.
import type { Change } from "@jig/core/internal";
import { parseTime, type Evidence } from "../evidence/evidence.ts";
import { hashOrDeleted } from "../subject/patch.ts";
import type { Ledger } from "./ledger.ts";
import { ReviewedChange } from "./reviewed-change.ts";

/** Tests whether other reviews make up for what `own` did not see of a file. */
export async function vouchingTest(
  ledger: Ledger,
  evidence: Evidence,
  own: ReviewedChange,
  today: Change | undefined,
): Promise<(path: string) => Promise<boolean>> {
  const { tree } = ledger;
  const changed = today ? await tree.pathsOf(today) : new Set<string>();
  const touched = new Set((await today?.files())?.map(({ path }) => path));
  const [later, earlier]: [ReviewedChange[], ReviewedChange[]] = [[], []];
  for (const { path, evidence: other, hashes } of await ledger.passingEvidence(evidence.pass)) {
    if (other === evidence) continue;
    const review = new ReviewedChange(hashes, today, changed, tree.checkout);
    // Times are in whole seconds, so a review of the same second counts as a later one.
    if (parseTime(other.reviewedAt) >= parseTime(evidence.reviewedAt)) later.push(review);
    // An earlier review that has landed was of other work, even where this change makes the same edit again.
    else if (hashes.patches && touched.has(path)) earlier.push(review);
  }

  return async (path) => {
    const entry = (await own.entries()).get(path);
    // An earlier review cannot speak for the undoing of what this one saw.
    const successors = entry ? later : [...later, ...earlier];
    if (await some(successors, async (review) => (await review.saw(path)).kind === "all")) return true;
    if (!today) return false;
    if (!changed.has(path))
      return entry !== undefined && some(later, (review) => review.foundUnchanged(path, entry.before));
    const all = [own, ...later, ...earlier];
    if ((!entry || (await own.saw(path)).kind === "part") && (await sawEveryHunk(all, path))) return true;
    return (
      (await some([own, ...successors], (review) => review.hasSameContent(path))) && sawEveryStep(all, path, today)
    );
  };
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
  const reached = new Set([hashOrDeleted((await today.readAtBase([path])).get(path))]);
  for (const hash of reached) {
    for (const step of steps) if (step.before === hash) reached.add(step.hash);
  }
  return reached.size > 1 && reached.has(await today.checkout.hashOf(path));
}

async function some<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}
