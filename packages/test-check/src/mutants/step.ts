// Step 3 of `prove`: each piece of the change, taken away.
import { availableParallelism } from "node:os";
import { listSome, plural, type Omission } from "@jig/core/internal";
import { isTooling, isUnreadCode } from "../changed/roles.ts";
import type { TestChange } from "../changed/test-change.ts";
import { groupBy } from "../group-by.ts";
import type { Place } from "../place.ts";
import { isWithin } from "../projects/tree.ts";
import type { Stage } from "../prove/stage.ts";
import type { Trial } from "../prove/trial.ts";
import type { Dialect } from "../reading/dialect.ts";
import type { MutantCounts, TestFinding } from "../report.ts";
import { idOf } from "../run/suite.ts";
import { Coverage } from "./choose/coverage.ts";
import { ImportGraph } from "./choose/import-graph.ts";
import { Pool } from "./choose/selection.ts";
import { countMutants, describeSurvivors } from "./findings.ts";
import { Fingerprints } from "./judge/fingerprints.ts";
import { Hunt, type Judged } from "./judge/hunt.ts";
import { Lanes } from "./judge/lanes.ts";
import { BuildNeeded, findUnloaded } from "./judge/loading.ts";
import { Memory } from "./judge/memory.ts";
import { Runs } from "./judge/runs.ts";
import type { Mutant } from "./plan/mutant.ts";
import { planMutants } from "./plan/plan.ts";

export interface MutantRequest {
  place: Place;
  change: TestChange;
  /** The projects whose tests are green. */
  trials: Trial[];
  /** Gives the same copy for the same lane. */
  stage: (lane: number) => Promise<Stage>;
  isFresh: boolean;
  omit: (omission: Omission) => void;
  onProgress?: (step: string) => void;
}

interface Step extends MutantRequest {
  coverage: Coverage;
  endsAt: number;
}

const MOST_LANES = 8;
/** In a file's path, or in the text after it. */
const GO_CONSTRAINT = /^.*_(windows|darwin|\w+bsd|js|wasm|plan9)\.go\n|^.*\.go\n(.*\n)*?\/\/go:build /;

export async function tryMutants(request: MutantRequest): Promise<{ findings: TestFinding[]; mutants: MutantCounts }> {
  const { place, change, trials, omit } = request;
  const coverage = new Coverage(trials.map(({ branch }) => branch));
  const step = { ...request, coverage, endsAt: performance.now() + place.budgetMs };
  const planned = (await planMutants(change, coverage.wasRun)).filter(({ code }) => isWithin(place.target, code.file));
  const mayBeUnbuilt = ({ code: { file, text } }: Mutant): boolean =>
    GO_CONSTRAINT.test(`${file}\n${text}`) && !coverage.wasRun(file, { first: 1, last: Infinity });
  const unbuilt = [...new Set(planned.filter(mayBeUnbuilt).map(({ code }) => code.file))];
  if (unbuilt.length > 0)
    omit({
      code: "NOT_MUTATED",
      message: `the pieces of ${listSome(unbuilt)}: under a build constraint, and no test ran them here`,
    });
  const mutants = planned.filter(({ code }) => !unbuilt.includes(code.file));
  const judged: Judged[] = [];
  for (const [language, own] of groupBy(mutants, ({ code }) => code.language))
    judged.push(...(await huntIn(language, own, step)));
  const unread = change
    .withRole("source")
    .flatMap(({ after }) =>
      after && isUnreadCode(after) && !isTooling(after) && isWithin(place.target, after) ? [after] : [],
    );
  if (unread.length > 0)
    omit({ code: "NOT_MUTATED", message: `the pieces of ${listSome(unread)}: in a language that we do not read` });
  const counts = countMutants(judged);
  if (counts.left > 0) {
    const places = judged
      .filter(({ verdict }) => verdict === "left")
      .map(({ mutant }) => `${mutant.code.file}:${mutant.line}`);
    const message = `${plural(counts.left, "mutant")} (${listSome([...new Set(places)])}): the budget of ${place.budgetMs / 1000} s was too short, or the tests do not load that code`;
    omit({ code: "MUTANTS_LEFT", message });
  }
  return { findings: describeSurvivors(judged, place.failOn), mutants: counts };
}

async function huntIn(language: Dialect["name"], mutants: Mutant[], step: Step): Promise<Judged[]> {
  const { place, coverage, omit, onProgress } = step;
  const trials = step.trials.filter(({ project }) => (project.ecosystem?.language ?? language) === language);
  const [first] = trials;
  if (first === undefined) {
    const files = [...new Set(mutants.map(({ code }) => code.file))];
    omit({ code: "NOT_MUTATED", message: `the pieces of ${listSome(files)}: no passing suite in that language` });
    return [];
  }
  const { survey, tree } = first;
  const known = {
    survey,
    tree,
    coverage,
    pools: trials.map((trial) => new Pool(trial)),
    graph: new ImportGraph(tree, language),
  };
  // Cargo uses every core by itself, and each copy would build all dependencies again.
  const lanes = new Lanes(language === "rust" ? 1 : Math.min(MOST_LANES, availableParallelism()), step.stage);
  const runs = new Runs(
    lanes,
    step.endsAt,
    new Set(mutants.flatMap(({ alterations }) => alterations.map(({ code }) => code))),
  );
  const prints = await Fingerprints.take(known);
  const attempt = async (isFresh: boolean): Promise<Judged[]> => {
    const memory = new Memory(place.top, isFresh);
    const check = async (survivors: readonly Mutant[]): Promise<Set<Mutant>> =>
      runs.leftMs < first.branch.durationMs ? new Set(survivors) : findUnloaded(survivors, trials);
    const hunt = new Hunt({ known, lanes, runs, memory, prints, onProgress, findUnloaded: check });
    const judged = await hunt.run(mutants);
    memory.save();
    if (hunt.unreliable.length > 0)
      omit({
        code: "UNRELIABLE_TESTS",
        message: `mutants against ${listSome(hunt.unreliable.map(idOf))}: failed in a copy even without a mutant`,
      });
    return judged;
  };
  return attempt(step.isFresh).catch((error: unknown) =>
    error instanceof BuildNeeded ? attempt(true) : Promise.reject(error as Error),
  );
}
