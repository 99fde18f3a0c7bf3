export const HELP = `Proves that a project's tests ran, that a change did not silence any of them,
and that they would fail if the change were wrong. It asks no model.

Usage:
  test-check detect [DIR]                                    print the runner's name
  test-check run    [DIR] [--test-path PATH] [--test NAME]   run the tests; green only if one passed and none failed
  test-check diff   [DIR] [--base REF]                       read what the change did to the tests; runs nothing
  test-check prove  [DIR] [--base REF]                       do both, run the old tests on the new code, try mutants

Options:
  --base REF          compare with REF (default: the branch that this one will be merged into)
  --test-path PATH    only the tests in this file or folder
  --test SELECTOR     only this test: path::name
  --timeout SECONDS   for each run of a suite (default: 1800)
  --budget SECONDS    time for mutants: copies with one piece of the change undone (default: 120; 0 skips them)
  --force             try each mutant again, whatever an earlier run found
  --format FORMAT     text, summary, json, sarif or github
  --json              short for --format json

Runners: vitest, jest, mocha, node:test, pytest, unittest, go test and cargo test.
A command in .jig/test-command is used instead, if there is one.

Exit codes: 0 no errors, 1 a test failed or was silenced, 2 could not grade, as when no test ran.

Examples:
  test-check run --test 'tests/test_csv.py::test_quotes'
  test-check prove --base main`;
