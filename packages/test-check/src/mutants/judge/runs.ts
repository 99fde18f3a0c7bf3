// Runs some tests on some mutants, within the budget, and reads what came of it.
import { CannotGrade } from "@jig/core/internal";
import { ON_BRANCH } from "../../prove/trial.ts";
import { idOf, type Suite } from "../../run/suite.ts";
import { withStatus } from "../../run/verdict.ts";
import type { TestResult } from "../../runners/runner.ts";
import { isWhole, sumOfTimes, type Selection } from "../choose/selection.ts";
import type { Code } from "../code/code.ts";
import type { Mutant } from "../plan/mutant.ts";
import { render, renderFile } from "../plan/render.ts";
import type { Lanes } from "./lanes.ts";

export interface Run {
  /** `late`: the budget did not allow it. `broken`: some file, or the whole run, did not load or compile. */
  ending: "done" | "broken" | "timedOut" | "late";
  /** Each wanted test that failed: as it passed on the branch, and how it failed here. */
  failures: { test: TestResult; failure: TestResult }[];
  /** The wanted tests that did not pass, whether or not they ran. */
  unpassed: TestResult[];
  /** No other run overlapped it. */
  wasAlone: boolean;
}

export interface RunOptions {
  isAlone?: boolean;
  stopsEarly?: boolean;
  /** It may use the time that is kept for the end. */
  isClosing?: boolean;
}

/** A run may take this many times what its tests took on the branch, and some time to start. */
const PATIENCE = { times: 4, startMs: 5000 };

export class Runs {
  /** The time to keep for repeating failures and confirming survivors. */
  reservedMs = 0;
  /** How long the last run of a few tests took. */
  shortRunMs = 0;
  readonly #lanes: Lanes;
  readonly #endsAt: number;
  /** The mutated files with no mutant. They too are written anew, so that a control run differs by the mutant alone. */
  readonly #plain: Map<string, string>;

  constructor(lanes: Lanes, endsAt: number, files: Iterable<Code>) {
    this.#lanes = lanes;
    this.#endsAt = endsAt;
    this.#plain = new Map([...files].map((code) => [code.file, renderFile(code, [])]));
  }

  get leftMs(): number {
    return this.#endsAt - performance.now();
  }

  async run(mutants: readonly Mutant[], selection: Selection, options: RunOptions = {}): Promise<Run> {
    const { pool, tests } = selection;
    const { project, branch } = pool.trial;
    const { result, wasAlone } = await this.#lanes.use(options.isAlone === true, async (stage) => {
      const costMs = pool.costOf(tests);
      if (this.leftMs - (options.isClosing ? 0 : this.reservedMs) < costMs * 0.8) return "late";
      const texts = [...this.#plain, ...render(mutants)];
      const startMs = Math.max(0, branch.durationMs - sumOfTimes(pool.tests));
      const request = {
        edits: new Map(texts.map(([file, text]) => [file, () => text])),
        ...(!isWhole(selection) && { files: [...new Set(tests.map(({ file }) => file))] }),
        ...(!isWhole(selection) && project.runner.picksTests && { tests: [...tests] }),
        stopsEarly: options.stopsEarly,
        areFilesKnown: true,
        withDocs: true,
        mustCompile: true,
        testsMs:
          PATIENCE.startMs + Math.min(startMs, PATIENCE.startMs) + PATIENCE.times * Math.max(costMs, sumOfTimes(tests)),
      };
      return (await stage())
        .run(ON_BRANCH, project, { ...request, timeoutMs: Math.max(1, this.leftMs) })
        .catch((error: unknown) => {
          if (!(error instanceof CannotGrade) || error.code !== "TIMEOUT") throw error;
          return this.leftMs < 100 ? "late" : "timedOut";
        });
    });
    if (typeof result !== "string" && !isWhole(selection)) this.shortRunMs = result.durationMs;
    return typeof result === "string"
      ? { ending: result, failures: [], unpassed: [...tests], wasAlone }
      : { ...read(result, selection), wasAlone };
  }
}

function read({ results, compileErrors }: Suite, { pool, tests }: Selection): Omit<Run, "wasAlone"> {
  const wanted = new Set(tests);
  const failed = withStatus(results, "failed");
  const failures = failed.flatMap((failure) => {
    const test = pool.byId.get(idOf(failure));
    return test && wanted.has(test) && failure.kind !== "load" ? [{ test, failure }] : [];
  });
  const passed = new Set(withStatus(results, "passed").map(idOf));
  const failing = new Set(failures.map(({ test }) => test));
  const unpassed = tests.filter((test) => !passed.has(idOf(test)) || failing.has(test));
  // A hook or a group may fail in the name of no test, and keep its tests from running.
  const known = new Set(pool.trial.branch.results.map(idOf));
  for (const failure of failed.filter((one) => one.kind !== "load" && one.titles.length > 0 && !known.has(idOf(one)))) {
    const test = unpassed.find(({ file }) => file === failure.file);
    if (test && !failing.has(test)) failures.push({ test, failure });
  }
  // A test whose name changes from run to run is missing too, and nothing is wrong.
  const isCut =
    results.length === 0 || compileErrors.length > 0 || failed.some(({ kind }) => kind === "load" || kind === "crash");
  const isBroken = isCut && unpassed.length > failures.length;
  return { ending: isBroken ? "broken" : "done", failures, unpassed: isCut || failures.length > 0 ? unpassed : [] };
}
