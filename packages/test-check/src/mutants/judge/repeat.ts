// Repeats first failures, with no other run beside them. Mutants share a run where each has a test that only it fails.
import { groupBy } from "../../group-by.ts";
import type { TestResult } from "../../runners/runner.ts";
import type { Chooser } from "../choose/chooser.ts";
import type { Selection } from "../choose/selection.ts";
import type { Mutant } from "../plan/mutant.ts";
import { overlap } from "../plan/render.ts";
import type { Judge, Outcome } from "./judge.ts";
import type { Runs } from "./runs.ts";

/** One run in which tests failed on a mutant. */
export interface Sighting {
  mutant: Mutant;
  selection: Selection;
  failed: TestResult[];
  passed: ReadonlySet<TestResult>;
  /** No other run overlapped it. */
  wasAlone: boolean;
}

const CLOSING = { isClosing: true };

export async function repeatFailures(
  sightings: readonly Sighting[],
  { runs, judge, chooser }: { runs: Runs; judge: Judge; chooser: Chooser },
): Promise<Map<Mutant, Outcome>> {
  const witnessOf = (one: Sighting, group: readonly Sighting[]): TestResult | undefined =>
    one.failed.find((test) =>
      group.every((other) => other === one || other.passed.has(test) || chooser.neverMeets(other.mutant, test)),
    );
  const fits = (group: Sighting[], added: Sighting): boolean =>
    group.every(({ mutant }) => !overlap(mutant, added.mutant)) &&
    [...group, added].every((one, _, all) => witnessOf(one, all) !== undefined);

  const outcomes = new Map<Mutant, Outcome>();
  for (const [pool, own] of groupBy(sightings, ({ selection }) => selection.pool)) {
    const groups: Sighting[][] = [];
    for (const sighting of own) {
      const group = groups.find((one) => fits(one, sighting));
      if (group) group.push(sighting);
      else groups.push([sighting]);
    }
    const witnesses = groups.map((group) => group.flatMap((one) => witnessOf(one, group) ?? []));
    await judge.control(pool.around(witnesses.flat()), CLOSING);
    for (const [index, group] of groups.entries()) {
      const tests = witnesses[index] ?? [];
      const mutants = group.map(({ mutant }) => mutant);
      const options = { ...CLOSING, isAlone: true, stopsEarly: group.length === 1 };
      const { failures } = await runs.run(mutants, pool.around(tests), options);
      for (const [place, by] of tests.entries())
        if (judge.isUsable(by) && failures.some(({ test }) => test === by))
          outcomes.set(mutants[place] as Mutant, { verdict: "noticed", by });
    }
  }
  for (const sighting of sightings.filter(({ mutant }) => !outcomes.has(mutant)))
    outcomes.set(sighting.mutant, await judge.reconsider(sighting));
  return outcomes;
}
