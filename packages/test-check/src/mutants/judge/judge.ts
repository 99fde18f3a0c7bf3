// Decides whether some tests notice one mutant. A failure counts only if it comes again with no other run beside it,
// and the same tests pass without the mutant.
import { memoize } from "@jig/core/internal";
import { idOf } from "../../run/suite.ts";
import type { TestResult } from "../../runners/runner.ts";
import type { Chooser } from "../choose/chooser.ts";
import { isWhole, sumOfTimes, type Selection } from "../choose/selection.ts";
import { isProbe, type Mutant } from "../plan/mutant.ts";
import { meaningOf } from "./failures.ts";
import type { Lanes } from "./lanes.ts";
import type { Sighting } from "./repeat.ts";
import type { Run, RunOptions, Runs } from "./runs.ts";

/** `survived` holds only for the tests that were tried. */
export interface Outcome {
  verdict: "noticed" | "survived" | "unviable" | "timedOut" | "flaky" | "left";
  /** The test that noticed it. */
  by?: TestResult;
  /** The failure was seen only once. */
  sighting?: Sighting;
}

const QUICK_MS = 500;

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

  /** One run, as a rule. A failure in it is only a sighting, which is still to be repeated. */
  glance(mutant: Mutant, selection: Selection): Promise<Outcome> {
    // Quick tests all run, since knowing which pass lets mutants share the second run. An emptied function makes many hang.
    const isQuick = mutant.kind !== "function" && sumOfTimes(selection.tests) < QUICK_MS;
    return this.decide(mutant, selection, { stopsEarly: !isQuick }, true);
  }

  /** For a failure that did not come again in a shared run. */
  async reconsider({ mutant, selection, failed, wasAlone }: Sighting): Promise<Outcome> {
    const outcome = await this.decide(mutant, selection, { isClosing: true, isAlone: true });
    const doubtful = outcome.verdict === "survived" ? failed.filter(this.isUsable) : [];
    if (doubtful.length === 0) return outcome;
    return this.#blame(doubtful, wasAlone) ? { verdict: "flaky" } : outcome;
  }

  async decide(mutant: Mutant, selection: Selection, options: RunOptions, isGlance = false): Promise<Outcome> {
    const disregarded = new Set<TestResult>();
    const counts = (test: TestResult): boolean =>
      !disregarded.has(test) && (isWhole(selection) ? !this.unreliable.has(test) : this.isUsable(test));
    let wasFlaky = false;
    while (selection.tests.some(counts)) {
      const stopsEarly = options.stopsEarly !== false && selection.tests.every(counts) && !hasRedTests(selection);
      const run = await this.#runs.run([mutant], selection, { ...options, stopsEarly });
      if (run.ending === "late" || run.ending === "timedOut")
        return { verdict: run.ending === "late" ? "left" : run.ending };
      for (const { test, failure } of run.failures)
        if (this.#chooser.readsAsText(failure, mutant)) disregarded.add(test);
      const failures = run.failures.filter(({ test }) => counts(test));
      const failed = failures.filter(({ failure }) => meaningOf(failure, mutant) === "noticed").map(({ test }) => test);
      const suspect =
        failed[0] ?? failures[0]?.test ?? (run.ending === "broken" ? run.unpassed.find(counts) : undefined);
      if (suspect === undefined && stopsEarly && run.failures.length > 0) continue;
      if (suspect === undefined) break;
      const verdict = failed[0] ? "noticed" : failures[0] ? meaningOf(failures[0].failure, mutant) : "unviable";
      if (isGlance && verdict === "noticed") {
        const passed = new Set(selection.tests.filter((test) => !run.unpassed.includes(test)));
        return { verdict, by: suspect, sighting: { mutant, selection, failed, passed, wasAlone: run.wasAlone } };
      }
      if (isGlance && isProbe(mutant)) return { verdict };
      const company = isWhole(selection) ? selection : selection.pool.around([suspect]);
      const control = await this.control(company, options);
      if (control.ending === "late") return { verdict: "left" };
      if (control.unpassed.includes(suspect)) continue;
      if (verdict !== "noticed") return { verdict };
      const again = await this.#runs.run([mutant], company, { ...options, isAlone: true, stopsEarly });
      if (again.ending === "late") return { verdict: "left" };
      if (again.failures.some(({ test }) => test === suspect)) return { verdict, by: suspect };
      wasFlaky = this.#blame([suspect], run.wasAlone) || wasFlaky;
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

  /** For tests that failed and then passed. Gives whether they are flaky, and were not just disturbed by another run. */
  #blame(tests: readonly TestResult[], wasAlone: boolean): boolean {
    // Tests that share a port or a file fail each other when they run side by side.
    if (!wasAlone) this.#lanes.narrowToOne();
    else for (const test of tests) this.unreliable.add(test);
    return wasAlone;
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
