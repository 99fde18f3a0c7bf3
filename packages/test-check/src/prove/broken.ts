// Step 1, first half: which of the base's tests passed there, and fail on the new code.
import { CannotGrade, listSome } from "@jig/core/internal";
import { isTestFile } from "../changed/roles.ts";
import { groupBy } from "../group-by.ts";
import { isWithin } from "../projects/tree.ts";
import { idOf, type Suite } from "../run/suite.ts";
import { statusesById, withStatus } from "../run/verdict.ts";
import type { TestResult } from "../runners/runner.ts";
import { filesOf } from "./red-tests.ts";
import { OLD_TESTS, ON_BASE, ON_BRANCH, type Trial } from "./trial.ts";

export interface OldTests {
  /** How many were run on the new code. */
  count: number;
  /** Each with its failure on the new code. */
  broken: TestResult[];
  /** Every result on the base of the files that hold those. */
  onBase: TestResult[];
}

export async function runOldTests(trial: Trial): Promise<OldTests> {
  const selected = await filesToRun(trial);
  if (selected?.length === 0) return { count: 0, broken: [], onBase: [] };
  const { results } = await trial.run(OLD_TESTS, { files: selected });
  const failures = withStatus(results, "failed").filter(({ kind }) => kind !== "command");
  const count = withStatus(results, "passed").length + failures.length;
  if (failures.length === 0 && count > 0) return { count, broken: [], onBase: [] };

  // With no result at all, a helper that every test needs could not load.
  const isGeneral = count === 0 || failures.some((failure) => mayHideOthers(failure, results, trial));
  const base = await runOnBase(trial, isGeneral ? selected : filesOf(failures));
  await accountForRedBase(trial, results, base);

  const [now, then] = [statusesById(results), statusesById(base.results)];
  const ownFailures = groupBy(failures, idOf);
  const broken = new Map<string, TestResult>();
  for (const test of withStatus(base.results, "passed")) {
    const id = idOf(test);
    if (then.get(id) !== "passed" || now.get(id) === "passed" || now.get(id) === "skipped") continue;
    const cause = ownFailures.get(id)?.[0] ?? whyMissing(test, failures, trial);
    if (cause) broken.set(id, cause);
    else if (isGeneral) broken.set(id, { ...test, status: "failed", kind: "load", message: failures[0]?.message });
  }
  return { count, broken: [...broken.values()], onBase: base.results };
}

/** Whether a failure may have kept the tests of other files from running. */
function mayHideOthers({ kind, file }: TestResult, results: TestResult[], { project }: Trial): boolean {
  if (kind === "crash") return project.runner.unitOf === undefined;
  if (kind !== "load") return false;
  return file.endsWith(".rs") ? results.every(({ status }) => status === "failed") : !isTestFile(file);
}

async function runOnBase(trial: Trial, files: string[] | undefined): Promise<Suite> {
  const suite = await trial.run(ON_BASE, { files });
  const isGreen = suite.results.length > 0 && withStatus(suite.results, "failed").length === 0;
  // A test may need the others of its process to pass.
  return isGreen || files === undefined || trial.project.runner.unitOf ? suite : trial.run(ON_BASE);
}

/** A test that fails on the base too proves nothing. That is never silent, and where the copy is at fault it is no verdict. */
async function accountForRedBase(trial: Trial, onNewCode: TestResult[], base: Suite): Promise<void> {
  const hasPass = (results: TestResult[]): boolean => withStatus(results, "passed").length > 0;
  if (base.exitCode === 0 || !hasPass(trial.branch.results)) return;
  if (!hasPass(onNewCode) && !hasPass(base.results)) {
    const control = await trial.run(ON_BRANCH);
    if (!hasPass(control.results)) {
      const advice = "They may depend on the project's absolute path, or on an ignored file too large to copy.";
      throw new CannotGrade("COPY_FAILS", `tests that pass here fail in a copy: the runner ${control.ending}`, advice);
    }
    return trial.omit({
      code: "OLD_TESTS_NOT_RUN",
      message: `the base's tests, of which none passes today: the runner ${base.ending}`,
    });
  }
  const [now, onBranch] = [statusesById(onNewCode), statusesById(trial.branch.results)];
  const ids = new Set(
    withStatus(base.results, "failed")
      .filter(({ kind }) => kind !== "command")
      .map(idOf),
  );
  const unproven = [...ids].filter((id) => now.get(id) === "failed" && onBranch.get(id) !== "failed");
  if (unproven.length > 0)
    trial.omit({ code: "OLD_TESTS_RED", message: `old tests that fail on the base too: ${listSome(unproven, 3)}` });
}

/** A test has no result where its file did not load, its hook failed, or it is a part of a test that did not compile. */
function whyMissing(test: TestResult, failures: TestResult[], { project }: Trial): TestResult | undefined {
  const { unitOf = (file: string): string => file } = project.runner;
  const isUnder = (titles: string[]): boolean => titles.every((title, index) => title === test.titles[index]);
  const cause =
    failures.find(({ file, titles }) => unitOf(file) === unitOf(test.file) && isUnder(titles)) ??
    failures.find(({ file, titles }) => file === test.file && isUnder(titles.slice(0, -1)));
  return cause && { ...cause, file: test.file, titles: test.titles, line: undefined, kind: cause.kind ?? "load" };
}

/** Where each test file has a process of its own, and only such files changed, the others have just been run on the branch. */
async function filesToRun({ survey: { change }, project }: Trial): Promise<string[] | undefined> {
  if (!project.runner.unitOf) return undefined;
  const files: string[] = [];
  for (const { before, after, role } of change.withRole("test", "settings", "manifest")) {
    const path = before ?? after ?? "";
    if (project.nested.some((inner) => isWithin(inner, path))) continue;
    const holdsTests =
      role === "test" &&
      (path.endsWith("_test.go") || (await change.tests(before ? "base" : "branch", path)).tests.length > 0);
    if (!holdsTests) return undefined;
    if (isWithin(project.path, path)) files.push(path);
  }
  // A new file in a Go package runs with the old ones.
  const units = new Set(files.map(project.runner.unitOf));
  const added = new Set(change.files.flatMap(({ before, after }) => (before === after ? [] : [after])));
  const old = change.files.flatMap(({ before }) => (before && files.includes(before) ? [before] : []));
  return [
    ...new Set([
      ...old,
      ...project.testFiles.filter((file) => !added.has(file) && units.has(project.runner.unitOf?.(file) ?? "")),
    ]),
  ];
}
