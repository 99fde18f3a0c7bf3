import { isError, toUngraded, type Ungraded } from "@jig/core/internal";
import { keepsAll } from "../changed/assertions.ts";
import { bothWithHelpers, compareTests } from "../diff/rule.ts";
import { newSkip } from "../diff/rules/test-skipped.ts";
import { isWithin } from "../projects/tree.ts";
import type { TestFinding } from "../report.ts";
import { describeFailure } from "../run/verdict.ts";
import { runOldTests } from "./broken.ts";
import { describeFates } from "./fate-findings.ts";
import { fateOf, type Fate } from "./fates.ts";
import { judgeNewTests, runNewTests } from "./on-base.ts";
import { findFlaky, judgeRedTests, type Rerun } from "./red-tests.ts";
import { findUnableToFail } from "./sabotage.ts";
import { traceSuccessors, type Lineage } from "./successors.ts";
import { testsDiffer } from "./touched.ts";
import { OLD_TESTS, type Trial } from "./trial.ts";

export interface Proof {
  findings: TestFinding[];
  ungraded: Ungraded[];
  oldTests: number;
}

/** Takes one project through the steps. What is found before a step breaks is kept. */
export async function proveProject(trial: Trial, rerun: Rerun): Promise<Proof> {
  const proof: Proof = { findings: [], ungraded: [], oldTests: 0 };
  const proveCopy = async (): Promise<void> => void (await trial.proveCopy());
  try {
    proof.findings.push(...(await judgeRedTests(trial, rerun, proveCopy)));
    // With the same source on both sides, the old tests would only be run on the base again.
    if (!trial.survey.change.files.some(({ role }) => role === "source" || role === "manifest")) return proof;
    if (!(await testsDiffer(trial.survey.change, trial.project))) {
      proof.findings.push(...(await judgeNewTests(trial, new Map())));
      return proof;
    }
    // It comes first, since it finds out whether the copy needs a build.
    const doubt = await proveCopy().catch((error: unknown) => error);
    const { count, broken, onBase } = await runOldTests(trial);
    // A test that passes on one side's source and fails on the other's has loaded them too.
    if (doubt && broken.length === 0) throw doubt;
    proof.oldTests = count;
    const lineages = await traceSuccessors(trial, broken, onBase);
    const outcomes = await runNewTests(trial, lineages);
    const fates = new Map(lineages.map((lineage) => [lineage, fateOf(lineage, outcomes)]));
    if (!trial.project.ecosystem) judgeByDiff(trial, fates);
    await findTricks(trial, fates);
    proof.findings.push(...(await withoutFlaky(trial, fates)), ...describeFates(fates, trial.survey.change));
    if (!proof.findings.some(isError)) proof.findings.push(...(await judgeNewTests(trial, outcomes)));
  } catch (error) {
    proof.ungraded.push(toUngraded(error));
  }
  return proof;
}

async function findTricks(trial: Trial, fates: Map<Lineage, Fate>): Promise<void> {
  const suspects = [...fates].filter(([, fate]) => fate === "setup" || fate === "dropped").map(([lineage]) => lineage);
  for (const lineage of await findUnableToFail(
    trial,
    suspects.filter(({ results }) => results.length > 0),
  )) {
    lineage.silenced = "now passes even when its assertion is false";
    fates.set(lineage, "silenced");
  }
}

/** An error must not rest on one unlucky run. Gives a warning for each old test that passes the second time. */
async function withoutFlaky(trial: Trial, fates: Map<Lineage, Fate>): Promise<TestFinding[]> {
  const accused = [...fates]
    .filter(([, fate]) => fate === "silenced" || fate === "dropped")
    .map(([lineage]) => lineage);
  const failures = accused.map(({ failure }) => failure);
  const flaky = await findFlaky(failures, trial.project.runner.unitOf !== undefined, (files) =>
    trial.run(OLD_TESTS, { files }),
  );
  for (const lineage of accused) if (flaky.has(lineage.failure)) fates.delete(lineage);
  return [...flaky].map((failure) => describeFailure(failure, "TEST_FLAKY"));
}

/** With an unknown runner the whole suite is one test, and only the diff can say what became of its parts. */
function judgeByDiff({ survey, project }: Trial, fates: Map<Lineage, Fate>): void {
  const pairs = [...survey.successors].filter(([old]) => isWithin(project.path, old.file));
  const isSkipped = pairs.some(([old, now]) => now && newSkip(old, now));
  const isKept =
    pairs.length > 0 &&
    pairs.every(([old, now]) => now && keepsAll(compareTests(...bothWithHelpers(old, now, survey), survey)));
  const hasSameCommand = survey.change.withRole("settings").length === 0;
  for (const [lineage, fate] of fates) {
    if (fate !== "dropped") continue;
    lineage.silenced = "now skips a test";
    fates.set(lineage, isSkipped ? "silenced" : isKept && hasSameCommand ? "setup" : fate);
  }
}
