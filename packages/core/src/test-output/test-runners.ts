export interface TestRunner {
  name: string;
  /** A line that says that no test ran, in one package or binary at least. */
  none: RegExp;
  /** A line that says that some test did. */
  some: RegExp;
  /** `some` does not count where this was the last line of either kind. */
  unlessAfter?: RegExp;
}

/** A skipped test did not run. The patterns match within one line, once colours are gone. */
export const TEST_RUNNERS: TestRunner[] = [
  {
    name: "pytest",
    none: /^=* ?(no tests (ran|collected)|\d+(\/\d+)? tests? collected|\d+ (skipped|deselected|warnings?))\b.* in [\d.]+s/,
    some: /\b[1-9]\d* (passed|failed|xfailed|xpassed)\b.* in [\d.]+ ?s/,
  },
  {
    // With -qq it prints nothing but these marks.
    name: "pytest",
    none: /^s+ +\[100%\]$/,
    some: /^s*[.FxX][.sFExX]* +\[ *\d+%\]$/,
  },
  {
    name: "unittest",
    none: /^Ran 0 tests in /,
    // Its count of tests includes the skipped ones, so UnittestTally reads that.
    some: /^OK \(.*expected failures=/,
  },
  {
    name: "vitest",
    none: /^(No test files found| +Tests {2}(no tests|\d+ (skipped|todo)))/,
    some: /\bTests {2}.*\b[1-9]\d* (passed|failed|expected fail)/,
  },
  {
    name: "jest",
    none: /^(No tests found(,| related)|Tests: +(0 total|\d+ (skipped|todo)))/,
    some: /\bTests: .*\b[1-9]\d* (passed|failed)/,
  },
  {
    name: "mocha",
    none: /^ +0 passing \(/,
    some: /\b[1-9]\d* (passing \(|failing$)/,
  },
  {
    name: "node",
    none: /^[#ℹ] pass 0$/,
    some: /[#ℹ] (pass|fail) +[1-9]/,
  },
  {
    name: "go",
    none: /^(\?|ok|\{"Time")\W.*\[no test(s to run| files)\]|^testing: warning: no tests to run|^\s*--- SKIP: |^\t\S+\t+coverage: 0\.0%/,
    some: /\bok +\t\S+\t(?!.*\[no tests to run\])/,
    // Without a list of packages, and where every test is skipped, the closing `ok` has no remark.
    unlessAfter: /^testing: warning|^\s*--- SKIP/,
  },
  {
    name: "go",
    none: /^no packages to test$/,
    // GoTally reads the tests that pass.
    some: /--- FAIL: |^Benchmark\S+\s+\d+\s|^FAIL\t/,
  },
  {
    name: "cargo",
    none: /^test result: ok\. 0 passed/,
    some: /\btest result: .*\b[1-9]\d* (passed|failed|measured)|\b[1-9]\d* tests? run: /,
  },
];
