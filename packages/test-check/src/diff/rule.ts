import { memoize, type Omission } from "@jig/core/internal";
import { compareAssertions, withHelpers, type Comparison, type WithHelpers } from "../changed/assertions.ts";
import { pairTests, type Pairing } from "../changed/pairs.ts";
import { removedNames } from "../changed/removed.ts";
import type { Side, TestChange } from "../changed/test-change.ts";
import type { Unit } from "../reading/test-file.ts";
import type { TestFinding } from "../report.ts";

/** What the rules, and `prove`, know of a change without running anything. */
export interface Survey extends Pairing {
  change: TestChange;
  /** The helpers of the changed files. */
  helpers: Record<Side, Unit[]>;
  removedNames: () => Promise<Set<string>>;
  /** A rule adds what it could not read. */
  omissions: Omission[];
}

export type Rule = (survey: Survey) => TestFinding[] | Promise<TestFinding[]>;

export async function surveyChange(change: TestChange): Promise<Survey> {
  const pairing = await pairTests(change);
  const helpers: Survey["helpers"] = { base: [], branch: [] };
  for (const { before, after, role } of change.testFiles()) {
    helpers.base.push(...(await helpersIn(change, "base", before, role === "test")));
    helpers.branch.push(...(await helpersIn(change, "branch", after, role === "test")));
  }
  return { ...pairing, change, helpers, omissions: [], removedNames: memoize(() => removedNames(change)) };
}

/** Compares a test with its successor. Assertions that moved to a new test are kept. */
export function compareTests(old: WithHelpers, now: WithHelpers, { added }: Survey): Comparison {
  return compareAssertions(
    old,
    now,
    added.filter((test) => test !== now[0]).flatMap(({ assertions }) => assertions),
  );
}

export function bothWithHelpers(old: Unit, now: Unit, { helpers }: Survey): [WithHelpers, WithHelpers] {
  return [withHelpers(old, helpers.base), withHelpers(now, helpers.branch)];
}

/** In a Rust source file, only what follows the first `#[cfg(test)]` can be a helper. */
export async function helpersIn(
  change: TestChange,
  side: Side,
  path: string | undefined,
  isTestFile: boolean,
): Promise<Unit[]> {
  const { helpers } = await change.tests(side, path);
  const from = isTestFile ? 0 : (await change.text(side, path)).search(/#\[cfg\(test\)\]\s*mod \w+ \{/);
  return from < 0 ? [] : helpers.filter(({ start }) => start >= from);
}
