// Lays all survivors over the code at once, and runs the whole suite. Only if a test fails are they told apart.
import type { TestResult } from "../../runners/runner.ts";
import { isWhole, type Pool, type Selection } from "../choose/selection.ts";
import type { Mutant } from "../plan/mutant.ts";
import { overlap } from "../plan/render.ts";
import type { Judge, Outcome } from "./judge.ts";
import type { Runs } from "./runs.ts";

const CLOSING = { isClosing: true };
const MOST_PROBED = 20;

export class Confirmation {
  /** Of the survivors that did not hold. */
  readonly #overturned = new Map<Mutant, Outcome>();
  readonly #runs: Runs;
  readonly #judge: Judge;

  constructor(runs: Runs, judge: Judge) {
    this.#runs = runs;
    this.#judge = judge;
  }

  /** Gives the new outcome of each mutant that does not survive every project's tests. */
  async of(survivors: readonly Mutant[], pools: readonly Pool[]): Promise<Map<Mutant, Outcome>> {
    for (const pool of pools)
      for (const batch of batchesOf(this.#standing(survivors))) await this.#confirm(batch, pool);
    return this.#overturned;
  }

  async #confirm(batch: Mutant[], pool: Pool): Promise<void> {
    let selection = pool.whole;
    while (selection.tests.length > 0 && this.#standing(batch).length > 0) {
      const run = await this.#runs.run(this.#standing(batch), selection, { ...CLOSING, isAlone: true });
      if (run.ending === "late") return this.#leave(batch);
      const suspects = run.unpassed.filter((test) => !this.#judge.unreliable.has(test));
      if (suspects.length === 0) return;
      // Where a file did not load, any one of its tests will find the mutant that broke it.
      const failed = run.failures.map(({ test }) => test).filter((test) => suspects.includes(test));
      const probe =
        run.ending === "timedOut"
          ? selection
          : pool.around(firstFileOf(failed.length > 0 ? failed : suspects.slice(0, 1)));
      const tried = await this.#sift(batch, probe, suspects);
      selection = pool.around(suspects.filter((test) => !tried.has(test) && !this.#judge.unreliable.has(test)));
    }
  }

  /** Finds the mutants that fail these tests, and gives the tests that have now had their say. */
  async #sift(batch: Mutant[], probe: Selection, suspects: TestResult[]): Promise<Set<TestResult>> {
    const isInDoubt = (test: TestResult): boolean => suspects.includes(test) && !this.#judge.unreliable.has(test);
    const control = await this.#judge.control(probe, CLOSING);
    // A test that fails by itself may need those that run before it.
    const needsAll = control.unpassed.some(isInDoubt) && !isWhole(probe);
    if (needsAll) await this.#judge.control(probe.pool.whole, CLOSING);
    const company = needsAll && control.unpassed.some(isInDoubt) ? probe.pool.whole : probe;
    if (company.tests.some(isInDoubt)) await this.#bisect(this.#standing(batch), company);
    return new Set(company.tests);
  }

  async #bisect(mutants: Mutant[], selection: Selection): Promise<void> {
    const middle = Math.ceil(mutants.length / 2);
    const halves = [mutants.slice(0, middle), mutants.slice(middle)];
    await Promise.all(
      halves.map(async ([first, ...rest]) => {
        if (first === undefined) return;
        if (rest.length === 0) {
          const outcome = await this.#judge.decide(first, selection, CLOSING);
          if (outcome.verdict !== "survived") this.#overturned.set(first, outcome);
          return;
        }
        const { unpassed } = await this.#runs.run([first, ...rest], selection, CLOSING);
        if (unpassed.some((test) => !this.#judge.unreliable.has(test))) await this.#bisect([first, ...rest], selection);
      }),
    );
  }

  #leave(batch: Mutant[]): void {
    for (const mutant of this.#standing(batch)) this.#overturned.set(mutant, { verdict: "left" });
  }

  #standing(mutants: readonly Mutant[]): Mutant[] {
    return mutants.filter((mutant) => !this.#overturned.has(mutant));
  }
}

function firstFileOf(tests: TestResult[]): TestResult[] {
  return tests.filter(({ file }) => file === tests[0]?.file).slice(0, MOST_PROBED);
}

/** Mutants that change the same text cannot be laid over it at once. */
function batchesOf(mutants: readonly Mutant[]): Mutant[][] {
  const batches: Mutant[][] = [];
  for (const mutant of mutants) {
    const batch = batches.find((one) => one.every((other) => !overlap(mutant, other)));
    if (batch) batch.push(mutant);
    else batches.push([mutant]);
  }
  return batches;
}
