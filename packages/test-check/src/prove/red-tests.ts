// A test that fails on the branch blocks, unless it is flaky or fails on the base too.
import { posix } from "node:path";
import type { TestChange } from "../changed/test-change.ts";
import { parseToml, readManifest, tableAt } from "../projects/manifests.ts";
import type { TestFinding } from "../report.ts";
import { idOf, type Suite } from "../run/suite.ts";
import { describeFailure, statusesById, withStatus } from "../run/verdict.ts";
import type { TestResult } from "../runners/runner.ts";
import { ON_BASE, type Trial } from "./trial.ts";

const LOCK_FILE =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|\w+\.lockb?|go\.(mod|sum|work)|requirements[^/]*\.(txt|in)|requirements\/[^/]+)$/;
const DEPENDENCY_KEYS = /dependenc|overrides|resolutions|^patch$/i;

export type Rerun = (files: string[] | undefined) => Promise<Suite>;

/**
 * Those of the failures that pass when they are run again. Where tests share a process, one that passes alone may have been
 * failed by another, so only a second run of them all can call it flaky.
 */
export async function findFlaky(failures: TestResult[], isIsolated: boolean, rerun: Rerun): Promise<Set<TestResult>> {
  const passingIn = async (some: TestResult[], files: string[] | undefined): Promise<TestResult[]> => {
    const statuses = statusesById((await rerun(files)).results);
    return some.filter((one) => statuses.get(idOf(one)) === "passed");
  };
  const tests = failures.filter(({ kind }) => kind !== "load" && kind !== "command");
  if (tests.length === 0) return new Set();
  const alone = await passingIn(tests, filesOf(tests));
  return new Set(isIsolated || alone.length === 0 ? alone : await passingIn(alone, undefined));
}

/** Undefined, for the whole suite, where a failure belongs to no test file. */
export function filesOf(results: TestResult[]): string[] | undefined {
  return results.some(({ file }) => !/\.\w+$/.test(posix.basename(file)))
    ? undefined
    : [...new Set(results.map(({ file }) => file))];
}

export async function judgeRedTests(
  trial: Trial,
  rerun: Rerun,
  proveCopy: () => Promise<void>,
): Promise<TestFinding[]> {
  const { survey, project, branch } = trial;
  const failures = withStatus(branch.results, "failed");
  const flaky = await findFlaky(failures, project.runner.unitOf !== undefined, rerun);
  const red = failures.filter((one) => !flaky.has(one));
  const old =
    red.length === 0 || (await touchesDependencies(survey.change)) ? new Set() : await findOld(trial, red, proveCopy);
  return failures.map((one) =>
    describeFailure(one, flaky.has(one) ? "TEST_FLAKY" : old.has(one) ? "FAILED_BEFORE" : "TEST_FAILED"),
  );
}

async function findOld(trial: Trial, red: TestResult[], proveCopy: () => Promise<void>): Promise<Set<TestResult>> {
  const before = new Map(trial.survey.change.files.map((file) => [file.after, file.before]));
  const atBase = new Map(
    red.flatMap((one) => {
      const file = before.has(one.file) ? before.get(one.file) : one.file;
      return file === undefined ? [] : [[one, { ...one, file }] as const];
    }),
  );
  if (atBase.size === 0) return new Set();
  await proveCopy();
  // A test may need the others of its process to pass, or to fail.
  const { results } = await trial.run(ON_BASE, {
    withDocs: red.some(({ titles }) => titles[0] === "doc"),
    files: trial.project.runner.unitOf ? filesOf([...atBase.values()]) : undefined,
  });
  const keyOf = (one: TestResult): string => `${idOf(one)} ${one.kind === "load"}`;
  const failed = new Set(withStatus(results, "failed").map(keyOf));
  return new Set([...atBase].filter(([, then]) => failed.has(keyOf(then))).map(([one]) => one));
}

/** The copy has today's dependencies, so a test that they broke fails on the base too. */
async function touchesDependencies(change: TestChange): Promise<boolean> {
  const listsIn = (path: string, text: string): string => {
    const document = path.endsWith(".json") ? readManifest(text) : parseToml(text);
    const tables = [
      document,
      ...["project", "workspace", "target", "tool.poetry", "tool.uv"].map((key) => tableAt(document, key)),
    ];
    return JSON.stringify(
      tables.flatMap(Object.entries).filter(([key]) => DEPENDENCY_KEYS.test(key) || /^(group|cfg)/.test(key)),
    );
  };
  for (const { before, after, role } of change.files) {
    const path = after ?? before ?? "";
    if (role !== "test" && LOCK_FILE.test(path)) return true;
    if (
      role === "manifest" &&
      listsIn(path, await change.text("base", before)) !== listsIn(path, await change.text("branch", after))
    )
      return true;
  }
  return false;
}
