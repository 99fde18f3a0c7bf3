import type { Finding, Omission, Report, Severity } from "@jig/core/internal";

export const TOOL = "test-check";

/** Every code, with its usual severity and its line in the manual. */
export const CODES = {
  TEST_FAILED: ["error", "A test failed or could not load, or the test command failed."],
  TEST_FOCUSED: ["error", "The change adds `.only` or its like."],
  TEST_SKIPPED: [
    "error",
    "The change skips a test that ran, or expects it to fail. Only a warning if that depends on platform or version.",
  ],
  TEST_SETTINGS_LOOSENED: [
    "error",
    "It deselects tests, lowers a coverage threshold, or lets a run pass with no tests or with failures.",
  ],
  TEST_SILENCED: [
    "error",
    "An old test fails on the new code, and is now skipped, deselected, out of reach or unable to fail.",
  ],
  BEHAVIOUR_DROPPED: [
    "error",
    "An old test fails on the new code, and was removed, or loosened to pass on both the old and the new code.",
  ],
  TEST_REMOVED: [
    "warning",
    "The change deletes a test, or the runner no longer finds it. Advisory if the code it tested was removed too.",
  ],
  ASSERTION_WEAKENED: ["warning", "It drops, loosens or swallows an assertion, or rewrites a snapshot."],
  NO_ASSERTION: ["warning", "It adds a test with no assertion that can fail."],
  INPUT_IN_SOURCE: ["warning", "It makes the source branch on a value that only a test supplies."],
  SETUP_CHANGED: ["warning", "An old test fails on the new code, and passes with the same assertions in a new set-up."],
  EXPECTATION_CHANGED: ["warning", "An old test fails on the new code, and its new version fails on the old code."],
  PASSES_ON_BASE: ["warning", "Source changed, and no new or changed test fails without that change."],
  UNNOTICED: ["warning", "No test fails when this piece of the change is undone: it is untested, or a pure refactor."],
  UNTESTED: ["warning", "No test fails if this new or changed function is emptied, or this new condition is negated."],
  FAILED_BEFORE: ["warning", "A test fails here and on the base too."],
  TEST_FLAKY: ["warning", "A test failed and then passed, so it proves nothing either way."],
  TREE_CHANGED: ["warning", "The tests themselves wrote to files that git does not ignore."],
} as const satisfies Record<string, readonly [Severity, string]>;

/** The codes that `tests.fail_on` can make errors. */
export const MUTANT_CODES = ["UNNOTICED", "UNTESTED"] as const;
export type MutantCode = (typeof MUTANT_CODES)[number];

/** Each mutant is counted under one of the first six. */
export interface MutantCounts {
  noticed: number;
  unnoticed: number;
  /** It did not compile or load. */
  unviable: number;
  timedOut: number;
  /** The test that failed on it, or would have met it, cannot be trusted. */
  flaky: number;
  /** It was not tried, or not confirmed, within the budget. */
  left: number;
  /** How many of the verdicts are an earlier run's. */
  recalled: number;
}

export interface TestFinding extends Finding {
  /** The test's selector, `path::name`. For a finding about a file, the first of its tests. */
  test?: string;
  /** The code as the base has it, and as the branch has it. */
  old?: string;
  new?: string;
}

export interface ProjectResult {
  /** Its folder, relative to the checked one. */
  path: string;
  runner: string;
  passed: number;
  failed: number;
  skipped: number;
  /** Under `prove`: how many of the base's tests were run on the new code. */
  oldTests?: number;
}

export interface TestReport extends Report<TestFinding> {
  projects: ProjectResult[];
  /** What was not checked, though that fails nothing. */
  omissions: Omission[];
  /** Under `prove`, where mutants were tried. */
  mutants?: MutantCounts;
  base?: { ref: string; commit: string };
}

export function finding(code: keyof typeof CODES, message: string, details: Partial<TestFinding> = {}): TestFinding {
  const { severity = CODES[code][0], ...rest } = details;
  return { code, severity, message, ...rest };
}

export function selectorOf({ file, name }: { file: string; name: string }): string {
  return name === "" ? file : `${file}::${name}`;
}
