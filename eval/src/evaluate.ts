import { showProgress, toUngraded } from "@jig/core/internal";
import type { Case } from "./cases/case.ts";
import type { Review } from "./run/review.ts";
import type { Result } from "./score/figures.ts";
import { markBlockers } from "./score/grade.ts";

/** Marks the review of each case. One that fails is ungraded, and the rest go on. */
export function evaluate(cases: Case[], jobs: number, review: (one: Case) => Promise<Review>): Promise<Result[]> {
  return mapCases(cases, jobs, async (one) => {
    const { name, id, pass, kind, why } = one;
    const outcome = await review(one).then(
      ({ blockers, refuted, ...rest }) => ({
        blockers: markBlockers(blockers, one.fault),
        refuted: markBlockers(refuted, one.fault),
        ...rest,
      }),
      (error: unknown) => ({ ungraded: toUngraded(error) }),
    );
    return { name, id, pass, kind, why, ...outcome };
  });
}

/** Works on `jobs` cases at a time, and keeps their order. */
export async function mapCases<T>(cases: Case[], jobs: number, work: (one: Case) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  const queue = cases.entries();
  const worker = async (): Promise<void> => {
    for (const [index, one] of queue) {
      showProgress(`case ${index + 1} of ${cases.length}`);
      results[index] = await work(one);
    }
  };
  await Promise.all(Array.from({ length: Math.min(Math.ceil(jobs), cases.length) }, worker));
  return results;
}
