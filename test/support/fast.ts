// The rule of `npm run test:fast`: a test is skipped when it starts a program through these helpers, or a property
// test, unless it is the tenth of its file. So every cheap test runs, and a sample of the costly ones.
import fc from "fast-check";
import { afterEach, beforeAll, beforeEach, inject, TestRunner } from "vitest";

/** Not the first, which is often a file's longest story. */
const SAMPLED_POSITION = 10;

export const IS_FAST = inject("isFast");

let skipCurrentTest: (() => void) | undefined;

/** Applies the rule to the test file that is being loaded. */
export function sampleTests() {
  const { file } = TestRunner.getCurrentSuite();
  beforeAll(() => runOneAtATime(file));
  let position = 0;
  beforeEach(({ skip }) => {
    position += 1;
    skipCurrentTest = position === SAMPLED_POSITION ? undefined : skip;
  });
  afterEach(() => {
    skipCurrentTest = undefined;
  });
  fc.configureGlobal({ ...fc.readConfigureGlobal(), beforeEach: beforeCostlyWork });
}

/** Throws, to end a test that the rule skips. */
export function beforeCostlyWork() {
  skipCurrentTest?.();
}

/** Otherwise a helper could not tell which test has called it. */
function runOneAtATime(task) {
  task.concurrent = false;
  task.tasks?.forEach(runOneAtATime);
}
