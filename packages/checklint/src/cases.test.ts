import { expect, test } from "vitest";
import { codesOf, findingsOf } from "./lint.fixture.ts";

const ARM = "FALLBACK_ARM";
const MASKED = "MASKED_FAILURE";
const CONSTANTS = ["true", ":", "exit 0", "echo", "echo ok", 'echo "Manual check"', "printf ok", "/bin/true"];
const CONSTANT_TESTS = ["test 1 -eq 1", "[ 1 = 1 ]", "test -e /", "test -f /dev/null"];
const ARMS = ["t || true", "t||:", "t || exit 0", "t || echo no", "t; true", "t; exit 0", "t; printf done"];

// The line, all its codes by default, all its codes under --shell, and its fix.
test.each([
  ["pytest -q tests/a.py", [], []],
  ["grep -Eq 'cat|dog' pets.txt", [], []],
  ["`npm test`", ["METACHAR"], ["METACHAR"], "npm test"],
  ['test -n "$HOME"', ["METACHAR"], []],
  ["cd api && t", ["METACHAR"], []],
  ["t > log.txt", ["METACHAR"], []],
  ["t 2>&1", ["METACHAR"], [], "t"],
  ["t \\", ["METACHAR"], ["METACHAR"]],
  ...ARMS.map((line) => [line, [ARM, "METACHAR"], [ARM], "t"]),
  ["t && echo PASS || echo FAIL", [ARM, "METACHAR"], [ARM], "t"],
  ["t && echo PASS || (echo FAIL; exit 1)", ["METACHAR"], []],
  ["t && echo OK", ["METACHAR"], [], "t"],
  ["bash -c 't || true'", [ARM], [ARM], "bash -c 't'"],
  ['env CI=1 sh -c "t; exit 0"', [ARM], [ARM], 'env CI=1 sh -c "t"'],
  ["t | tail -3 && echo OK", [MASKED, "METACHAR"], [MASKED], "t"],
  ["t 2>&1 | tee log", [MASKED, "METACHAR"], [MASKED], "t"],
  ["set -o pipefail; t | tail -3", ["METACHAR"], []],
  ["t | grep -q 'all good'", ["METACHAR"], ["WEAK_CHECK"]],
  ["setup || true && t", ["METACHAR"], []],
  ["sh -c 'cd api && t'", [], []],
  ["t &", [MASKED, "METACHAR"], [MASKED], "t"],
  ...[...CONSTANTS, ...CONSTANT_TESTS].map((line) => [line, ["TAUTOLOGY"], ["TAUTOLOGY"]]),
  ["test -f out.json", [], []],
  ["truecolor-test", [], []],
  ["ruff check --exit-zero .", ["FORCED_EXIT"], ["FORCED_EXIT"], "ruff check ."],
  ["jest --passWithNoTests", ["WEAK_CHECK"], ["WEAK_CHECK"]],
  ["pytest --collect-only", ["WEAK_CHECK"], ["WEAK_CHECK"]],
  ["grep 'open", ["SYNTAX"], ["SYNTAX"]],
])("%s", async (line, bare, inShell, fix = undefined) => {
  expect(await codesOf(line)).toEqual(bare);
  expect(await codesOf(line, { shell: true })).toEqual(inShell);
  for (const finding of [...(await findingsOf(line)), ...(await findingsOf(line, { shell: true }))]) {
    expect(finding.severity).toBe(finding.code === "WEAK_CHECK" ? "warning" : "error");
    expect(finding.fix).toBe(fix);
  }
});
