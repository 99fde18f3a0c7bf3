// Step 2: the branch's tests, on the old code.
import type { Side, TestChange } from "../changed/test-change.ts";
import { isWithin } from "../projects/tree.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import { isForTests, itemsIn } from "../reading/dialects/rust.ts";
import { tokensOf } from "../reading/shapes.ts";
import { finding, type TestFinding } from "../report.ts";
import { idOf } from "../run/suite.ts";
import { withStatus, worstById } from "../run/verdict.ts";
import type { TestResult } from "../runners/runner.ts";
import { findDeclared } from "./declared.ts";
import type { Lineage } from "./successors.ts";
import { NEW_TESTS_ON_BASE, type Trial } from "./trial.ts";

/** How a test does on the old code. `missing`: it cannot load, or uses a name that the old code lacks. `error`: it throws. */
export type OnBase = "passes" | "assertion" | "error" | "missing";

const MISSING_NAME =
  /is not a (function|constructor)|is not defined|does not provide an export|Cannot find (module|package)|Failed to (resolve|load)|\b(Import|ModuleNotFound|Name)Error\b|has no attribute|does not have the attribute|unexpected keyword argument/;
const ASSERTION = /assert|expect|DID NOT (RAISE|WARN)|^Failed:/i;

/** The branch's passing tests that are new, changed, or the successors of broken ones, each with how it does on the old code. */
export async function runNewTests(trial: Trial, lineages: Lineage[]): Promise<Map<TestResult, OnBase>> {
  const { survey, branch, project } = trial;
  const changed = new Set(survey.changed);
  const files = new Set(survey.changed.map(({ file }) => file));
  const wanted = new Set(lineages.flatMap(({ results, silenced }) => (silenced ? [] : withStatus(results, "passed"))));
  const touched = new Set(survey.change.withRole("test").map(({ after }) => after));
  for (const result of withStatus(branch.results, "passed")) {
    const test =
      touched.has(result.file) || files.has(result.file)
        ? findDeclared((await survey.change.tests("branch", result.file)).tests, result)
        : undefined;
    // A table of cases may lie outside the test that uses it, so a changed file with no changed test counts whole.
    const isChanged = test ? changed.has(test) : touched.has(result.file);
    if (isChanged || (touched.has(result.file) && !files.has(result.file)) || (!project.ecosystem && touched.size > 0))
      wanted.add(result);
  }
  if (wanted.size === 0) return new Map();
  const { results } = await trial.run(NEW_TESTS_ON_BASE, { files: [...new Set([...wanted].map(({ file }) => file))] });
  const byId = worstById(results);
  const failedParts = new Map(
    withStatus(results, "failed").map((one) => [idOf({ ...one, titles: one.titles.slice(0, 1) }), one]),
  );
  return new Map(
    [...wanted].map((test) => [
      test,
      classify(byId.get(idOf(test)) ?? (test.file.endsWith(".go") ? failedParts.get(idOf(test)) : undefined)),
    ]),
  );
}

export async function judgeNewTests(trial: Trial, onBase: Map<TestResult, OnBase>): Promise<TestFinding[]> {
  const outcomes = new Set(onBase.values());
  if (outcomes.has("assertion") || outcomes.has("error")) return [];
  const file = await firstChangedCode(trial);
  if (file === undefined || withStatus(trial.branch.results, "passed").length === 0) return [];
  const message =
    onBase.size === 0
      ? `Source changed, and ${trial.survey.changed.length > 0 ? "none of the new or changed tests ran in this suite" : "no test was added or changed"}.`
      : outcomes.has("missing")
        ? "Without this change, the new tests fail only on a missing name, as is usual for new code. " +
          "That does not show that their assertions can fail."
        : "Every new or changed test passes without this change too.";
  return [
    finding("PASSES_ON_BASE", message, { file, fix: "unless it is a refactor, add a test that fails without it" }),
  ];
}

function classify(result: TestResult | undefined): OnBase {
  if (result?.status === "passed" || result?.status === "skipped") return "passes";
  const { kind, message = "", file } = result ?? { kind: "load", file: "" };
  if (kind === "load" || MISSING_NAME.test(message.split("\n", 1).join())) return "missing";
  const isAssertion = kind === undefined && (ASSERTION.test(message) || /\.go$|test-command$/.test(file));
  return isAssertion ? "assertion" : "error";
}

/** The first source file of the project in which more than comments and layout changed. */
async function firstChangedCode({ survey: { change }, project }: Trial): Promise<string | undefined> {
  for (const { before, after } of change.withRole("source")) {
    const path = after ?? before ?? "";
    const isOwn = isWithin(project.path, path) && !project.nested.some((inner) => isWithin(inner, path));
    if (
      !isOwn ||
      /(^|\/)(docs?|examples?|bench\w*)\//.test(path) ||
      (project.ecosystem && dialectOf(path)?.name !== project.ecosystem.language)
    )
      continue;
    if ((await codeOf(change, "base", before)) !== (await codeOf(change, "branch", after))) return path;
  }
  return undefined;
}

/** Without the tests that a Rust file holds. */
async function codeOf(change: TestChange, side: Side, path: string | undefined): Promise<string> {
  const root = (await change.parsed(side, path))?.root;
  if (root === undefined) return dialectOf(path ?? "") ? "" : change.text(side, path);
  const parts = path?.endsWith(".rs")
    ? itemsIn(root)
        .filter((item) => !isForTests(item))
        .flatMap(({ node, attributes }) => [...attributes, node])
    : [root];
  return parts.flatMap(tokensOf).join(" ");
}
