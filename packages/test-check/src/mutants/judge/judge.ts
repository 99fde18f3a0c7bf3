// Decides whether some tests notice one mutant. A failure counts only if it comes again with no other run beside it,
// and the same tests pass without the mutant.
import { memoize } from "@jig/core/internal";
import { idOf } from "../../run/suite.ts";
import type { TestResult } from "../../runners/runner.ts";
import type { Chooser } from "../choose/chooser.ts";
import { isWhole, type Selection } from "../choose/selection.ts";
import type { Mutant } from "../plan/mutant.ts";
import { meaningOf } from "./failures.ts";
import type { Lanes } from "./lanes.ts";
import type { Run, RunOptions, Runs } from "./runs.ts";

/** `survived` holds only for the tests that were tried. */
export interface Outcome {
  verdict: "noticed" | "survived" | "unviable" | "timedOut" | "flaky" | "left";
  /** The test that noticed it. */
  by?: TestResult;
}

export class Judge {
  /** Tests that fail in a copy with nothing taken away, or now and then. */
  readonly unreliable = new Set<TestResult>();
  /** Tests that pass only in the whole suite, or not even there. */
  readonly #needCompany = new Set<TestResult>();
  readonly #runs: Runs;
  readonly #lanes: Lanes;
  readonly #chooser: Chooser;

  constructor(runs: Runs, lanes: Lanes, chooser: Chooser) {
    this.#runs = runs;
    this.#lanes = lanes;
    this.#chooser = chooser;
  }

  readonly isUsable = (test: TestResult): boolean => !this.unreliable.has(test) && !this.#needCompany.has(test);

  async decide(mutant: Mutant, selection: Selection, options: RunOptions = {}): Promise<Outcome> {
    const disregarded = new Set<TestResult>();
    const counts = (test: TestResult): boolean =>
      !disregarded.has(test) && (isWhole(selection) ? !this.unreliable.has(test) : this.isUsable(test));
    let wasFlaky = false;
    while (selection.tests.some(counts)) {
      const stopsEarly = selection.tests.every(counts) && !hasRedTests(selection);
      const run = await this.#runs.run([mutant], selection, { ...options, stopsEarly });
      if (run.ending === "late") return { verdict: "left" };
      if (run.ending === "timedOut") return { verdict: "timedOut" };
      const failures = run.failures.filter(({ test }) => counts(test));
      const first = failures.find(({ failure }) => meaningOf(failure, mutant) === "noticed") ?? failures[0];
      const suspect = first?.test ?? (run.ending === "broken" ? run.unpassed.find(counts) : undefined);
      if (suspect === undefined) break;
      if (first && this.#chooser.readsAsText(first.failure, mutant)) {
        for (const { test, failure } of failures) if (this.#chooser.readsAsText(failure, mutant)) disregarded.add(test);
        continue;
      }
      const verdict = first ? meaningOf(first.failure, mutant) : "unviable";
      if (verdict === "noticed" && mutant.givesWay && mutant.givesWay !== "ifUnnoticed")
        return { verdict, by: suspect };
      const company = isWhole(selection) ? selection : selection.pool.around([suspect]);
      const control = await this.control(company, options);
      if (control.ending === "late") return { verdict: "left" };
      if (control.unpassed.includes(suspect)) continue;
      if (verdict !== "noticed") return { verdict };
      const again = await this.#runs.run([mutant], company, { ...options, isAlone: true, stopsEarly });
      if (again.ending === "late") return { verdict: "left" };
      if (again.failures.some(({ test }) => counts(test))) return { verdict, by: suspect };
      // Tests that share a port or a file fail each other when they run side by side.
      if (!run.wasAlone) this.#lanes.narrowToOne();
      else wasFlaky = Boolean(this.unreliable.add(suspect));
    }
    return { verdict: wasFlaky ? "flaky" : "survived" };
  }

  /** Runs tests with nothing taken away, and from then on leaves out those that do not pass. */
  async control(selection: Selection, options: RunOptions): Promise<Run> {
    const run = await this.#control(
      `${selection.pool.trial.project.path} ${selection.tests.map(idOf)}`,
      selection,
      options,
    );
    if (run.ending !== "late")
      for (const test of run.unpassed) (isWhole(selection) ? this.unreliable : this.#needCompany).add(test);
    return run;
  }

  readonly #control = memoize(async (_key: string, selection: Selection, options: RunOptions): Promise<Run> => {
    const run = await this.#runs.run([], selection, options);
    return run.wasAlone || run.unpassed.length === 0
      ? run
      : this.#runs.run([], selection, { ...options, isAlone: true });
  });
}

/** A runner that stops at a test which fails anyway would never come to the others. */
function hasRedTests(selection: Selection): boolean {
  const files = new Set(selection.tests.map(({ file }) => file));
  return selection.pool.trial.branch.results.some(
    ({ status, file }) => status === "failed" && (isWhole(selection) || files.has(file)),
  );
}
