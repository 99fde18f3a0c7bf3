import { expect, test } from "vitest";
import { findingsOf } from "../lint.fixture.ts";

test.each([
  ["t; u", "t && u"],
  ["t; u | tail -1; echo done", "t && u"],
  ["cd api && t 2>&1 | tail -20 || true", "cd api && t"],
  ["t >/dev/null 2>&1 || true # lenient", "t"],
  ["t | tee log && u", "set -o pipefail; t | tee log && u"],
  ["t | tail > log", "set -o pipefail; t | tail > log"],
  ["sh -c 't \"a b\"; u'", "sh -c 't \"a b\" && u'"],
  ["t; echo done > marker", "t && echo done > marker"],
  ["flake8 --exit-zero | tail", "flake8"],
])("%s becomes %s", async (line, fix) => {
  expect((await findingsOf(line, { shell: true }))[0].fix).toBe(fix);
});

test.each([
  ["grep -q TODO f && echo FAIL || echo PASS", "the command is meant to fail"],
  ["grep TODO f || echo 'no matches'", "the command is meant to fail"],
  ["t; u || v", "&& would hand t's failure to v"],
  ["t || echo $(u)", "it would drop a command"],
  ["t | head -1 && u", "pipefail would count the closed pipe"],
  ["true || true", "what is left cannot fail either"],
  ['sh -c "t $ARGS || true"', "the outer shell has a say in the script"],
])("%s has no fix: %s", async (line) => {
  const { fix } = (await findingsOf(line, { shell: true }))[0];
  expect(fix).toBeUndefined();
});

test("a fix that needs a shell is not offered without one", async () => {
  expect((await findingsOf("t; u")).map(({ code, fix }) => [code, fix])).toEqual([
    ["MASKED_FAILURE", undefined],
    ["METACHAR", undefined],
  ]);
});
