import { memoize } from "@jig/core/internal";
import { groupBy } from "../../group-by.ts";
import type { Trial } from "../../prove/trial.ts";
import { idOf } from "../../run/suite.ts";
import { withStatus, worstById } from "../../run/verdict.ts";
import type { TestResult } from "../../runners/runner.ts";

/** Some of a project's tests, all of which passed on the branch, in the order in which to run them. */
export interface Selection {
  pool: Pool;
  tests: readonly TestResult[];
}

/** The tests of one project that can judge a mutant, with what they cost. */
export class Pool {
  readonly trial: Trial;
  readonly tests: readonly TestResult[];
  readonly byId: ReadonlyMap<string, TestResult>;
  /** What the runner can be asked for: single tests, or whole files. */
  readonly units: readonly TestResult[][];

  constructor(trial: Trial) {
    this.trial = trial;
    this.tests = withStatus([...worstById(trial.branch.results).values()], "passed");
    this.byId = new Map(this.tests.map((test) => [idOf(test), test]));
    this.units = [...groupBy(this.tests, (test) => this.#unitOf(test)).values()];
  }

  get whole(): Selection {
    return { pool: this, tests: this.tests };
  }

  /** These tests, with those that the runner would run beside them. */
  around(tests: readonly TestResult[]): Selection {
    const units = new Set(tests.map((test) => this.#unitOf(test)));
    return { pool: this, tests: [...units].flatMap((unit) => this.#byUnit().get(unit) ?? []) };
  }

  /** Each file takes an even share of the time that the run spent outside its tests. */
  costOf(tests: readonly TestResult[]): number {
    const { scale, perFile } = this.#rates();
    return sumOfTimes(tests) * scale + new Set(tests.map(({ file }) => file)).size * perFile;
  }

  #unitOf(test: TestResult): string {
    const { file, titles } = test;
    if (!this.trial.project.runner.picksTests) return file;
    // Cargo runs a whole program: the examples in the docs, a crate's own tests, or a file of its `tests` folder.
    if (file.endsWith(".rs")) return titles[0] === "doc" ? "doc" : file.replace(/(^|\/)src\/.*/, "$1src");
    // Go picks a test with all its subtests.
    return file.endsWith(".go") ? `${file} ${titles[0]}` : idOf(test);
  }

  readonly #byUnit = memoize(() => groupBy(this.tests, (test) => this.#unitOf(test)));

  readonly #rates = memoize(() => {
    const [total, inTests] = [this.trial.branch.durationMs, sumOfTimes(this.tests)];
    const files = new Set(this.tests.map(({ file }) => file)).size;
    return { scale: Math.min(1, total / (inTests || 1)), perFile: Math.max(0, total - inTests) / files };
  });
}

export function isWhole({ pool, tests }: Selection): boolean {
  return tests.length === pool.tests.length;
}

export function sumOfTimes(tests: readonly TestResult[]): number {
  return tests.reduce((sum, { ms = 0 }) => sum + ms, 0);
}
