// Step 1, second half: what became of each broken test on the branch.
import { posix } from "node:path";
import { memoize } from "@jig/core/internal";
import { withHelpers, type Comparison, type WithHelpers } from "../changed/assertions.ts";
import { removedNameIn } from "../changed/removed.ts";
import { isTestFile, roleOf } from "../changed/roles.ts";
import type { Side } from "../changed/test-change.ts";
import { compareTests, helpersIn } from "../diff/rule.ts";
import { findOutOfReach } from "../diff/rules/test-removed.ts";
import { newSkip } from "../diff/rules/test-skipped.ts";
import { groupBy } from "../group-by.ts";
import { isWithin } from "../projects/tree.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import type { DeclaredTest, Unit } from "../reading/test-file.ts";
import { idOf } from "../run/suite.ts";
import type { TestResult } from "../runners/runner.ts";
import { findDeclared } from "./declared.ts";
import type { Trial } from "./trial.ts";

/** A broken test, with all that is known of it without another run. */
export interface Lineage {
  /** Its failure on the new code. */
  failure: TestResult;
  old?: DeclaredTest;
  now?: DeclaredTest;
  /** The results of its successor on the branch. */
  results: TestResult[];
  /** Why its successor, which exists, does not count. */
  silenced?: string;
  comparison?: Comparison;
  /** Its own file is not in the change. */
  isUntouched: boolean;
  /** A definition that it used, and that the change removed. */
  removedName?: string;
}

/** How many of a project's unchanged helper files are read. */
const MOST_HELPER_FILES = 100;

export async function traceSuccessors(trial: Trial, broken: TestResult[], onBase: TestResult[]): Promise<Lineage[]> {
  const { survey, branch } = trial;
  const { change } = survey;
  const byId = groupBy(branch.results, idOf);
  const byFile = groupBy(branch.results, ({ file }) => file);
  const resultsByTest = memoize(async (file: string) => {
    const { tests } = await change.tests("branch", file);
    return groupBy(byFile.get(file) ?? [], (result) => findDeclared(tests, result));
  });
  const oldIds = new Set(onBase.map((one) => idOf({ ...one, file: change.pathToday(one.file) ?? one.file })));
  const shared = await sharedHelpers(trial, broken);
  const unitsOf = async (side: Side, test: DeclaredTest): Promise<WithHelpers> =>
    withHelpers(test, [
      ...new Set([
        ...(await helpersIn(change, side, test.file, roleOf(test.file) === "test")),
        ...survey.helpers[side],
        ...shared,
      ]),
    ]);

  const lineages: Lineage[] = [];
  for (const failure of broken) {
    const old = findDeclared((await change.tests("base", failure.file)).tests, failure);
    const path = change.pathToday(failure.file);
    const same = path === undefined ? undefined : { file: path, titles: failure.titles };
    const now =
      old && survey.successors.has(old)
        ? survey.successors.get(old)
        : same && findDeclared((await change.tests("branch", path)).tests, same);
    const ofNow = (now && (await resultsByTest(now.file)).get(now)) ?? [];
    const results = (same && byId.get(idOf(same))) ?? matchingCases(ofNow, now, caseOf(failure, old), oldIds);
    const units = old && (await unitsOf("base", old));
    const comparison = units && now && compareTests(units, await unitsOf("branch", now), survey);
    const lineage: Lineage = {
      failure,
      old,
      now,
      results,
      comparison,
      isUntouched: trial.project.ecosystem !== undefined && !change.files.some(({ before }) => before === failure.file),
    };
    lineages.push({
      ...lineage,
      silenced: whySilenced(lineage, ofNow, trial),
      removedName: units && results.length === 0 ? removedNameIn(units, await survey.removedNames()) : undefined,
    });
  }
  return lineages;
}

function whySilenced(
  { old, now, results, comparison, isUntouched }: Lineage,
  ofNow: TestResult[],
  { survey, branch }: Trial,
): string | undefined {
  if (results.length > 0 && results.every(({ status }) => status === "skipped")) return "is now skipped";
  const skip = old && now && newSkip(old, now);
  if (skip && skip.condition === undefined) return results.length > 0 ? "is now expected to fail" : "is now skipped";
  if (comparison?.disarmed.length) return "now has its assertion caught or bypassed";
  if (results.length > 0) return undefined;
  if (old && survey.successors.has(old) && findOutOfReach(old, survey)) return "is now out of the runner's reach";
  // Its file fails to load on the branch, which blocks by itself.
  if (
    branch.results.some(({ file, titles, status }) => status === "failed" && titles.length === 0 && file === now?.file)
  )
    return undefined;
  return (now && ofNow.length === 0) || (isUntouched && !old) ? "is no longer run" : undefined;
}

/** Of a test with several cases, the one of the same name, or else those that are new. */
function matchingCases(
  results: TestResult[],
  test: DeclaredTest | undefined,
  wanted: string[],
  oldIds: Set<string>,
): TestResult[] {
  const same = results.filter((one) => String(caseOf(one, test)) === String(wanted));
  return same.length > 0 ? same : results.filter((one) => !oldIds.has(idOf(one)));
}

/** What a result's name has beyond its declaration's: pytest's parameters, a subtest, or a title made at run time. */
function caseOf({ titles }: TestResult, test: DeclaredTest | undefined): string[] {
  return titles.flatMap((title) => (test?.titles.includes(title) ? [] : (/\[.*\]$/s.exec(title)?.[0] ?? title)));
}

/** The helpers of files that did not change, through which a test may reach one that did. */
async function sharedHelpers({ survey: { change }, tree, project }: Trial, broken: TestResult[]): Promise<Unit[]> {
  const changed = new Set(change.files.map(({ after }) => after));
  const folders = new Set(broken.map(({ file }) => posix.dirname(file)));
  const isHelperFile = (path: string): boolean =>
    path.endsWith("_test.go")
      ? folders.has(posix.dirname(path))
      : roleOf(path) === "test" && (!isTestFile(path) || /helper|support|util|common|shared|mod\.rs$/i.test(path));
  const files = tree.files.filter(
    (path) => !changed.has(path) && isWithin(project.path, path) && dialectOf(path) && isHelperFile(path),
  );
  const helpers: Unit[] = [];
  for (const path of broken.length > 0 ? files.slice(0, MOST_HELPER_FILES) : [])
    helpers.push(...(await change.tests("branch", path)).helpers);
  return helpers;
}
