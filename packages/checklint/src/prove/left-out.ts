// A command that failed and now passes may only have stopped running the test that failed.

const RAN = /(\d+) (?:passed|passing|failed|failing)\b|^[#ℹ] (?:pass|fail) (\d+)|^Ran (\d+) tests?|--- (?:PASS|FAIL)/gm;
const LEFT_OUT =
  /(\d+) (?:skipped|deselected|ignored|pending|xfailed|todo|filtered out)\b|^[#ℹ] (?:skipped|todo) (\d+)|(?:skipped|expected failures)=(\d+)|--- SKIP/gm;

const ABOUT_TESTS =
  /(^|\/)(tests?|__tests__|spec|e2e|testdata)\/|(^|\/)test_[^/]*$|[._](test|spec)\.\w+$|(^|\/)(conftest\.py|pytest\.ini|tox\.ini|setup\.cfg|pyproject\.toml|package\.json|Cargo\.toml|Makefile|\.mocharc\.\w+|(vite|vitest|jest)\.config\.\w+)$/;

/** Whether the second run's output counts fewer tests than the first's, or more that were left out. */
export function leavesTestsOut(before: string, after: string): boolean {
  return sum(after, RAN) < sum(before, RAN) || sum(after, LEFT_OUT) > sum(before, LEFT_OUT);
}

/** Tests, and the files that say which of them run. */
export function isAboutTests(path: string): boolean {
  return ABOUT_TESTS.test(path);
}

function sum(output: string, pattern: RegExp): number {
  return [...output.matchAll(pattern)].reduce((total, [, ...counts]) => total + Number(counts.find(Boolean) ?? 1), 0);
}
