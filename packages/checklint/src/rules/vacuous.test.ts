import { repository } from "@jig/testing";
import { expect, test } from "vitest";
import { check } from "../run/run.fixture.ts";

const asserts = (claim) => `require("node:assert")(require("./add.js")${claim});\n`;

function mended() {
  const repo = repository({ "add.js": "module.exports = (a, b) => a - b;\n", "old.js": asserts("(0, 0) === 0") });
  return repo.write({ "add.js": "module.exports = (a, b) => a + b;\n", "tests new.js": asserts("(1, 1) === 2") });
}

test.concurrent("a check that passes without the change is VACUOUS", async () => {
  expect(await check(mended(), "node old.js", ["--prove", "main"])).toMatchObject({
    code: 1,
    findings: [{ code: "VACUOUS", message: expect.stringContaining("passes here and at main too") }],
  });
});

test.concurrent("one that fails without it is proved, and the tree and git are as they were", async () => {
  const repo = mended();
  const commit = repo.git("rev-parse", "HEAD");
  repo.git("add", "add.js");
  const before = repo.snapshot();
  const args = ["--prove", "HEAD", "--carry", "tests*", "-"];
  const { code, stdout } = await repo.run("checklint", args, { input: "CHECK: node 'tests new.js'" });
  expect(stdout).toContain(
    `<stdin>: proved: passes here, and exits 1 at ${commit.slice(0, 12)}, where its output ends`,
  );
  expect(stdout).toContain("ERR_ASSERTION");
  expect(code).toBe(0);
  expect(repo.snapshot()).toEqual(before);
});

test.concurrent("one that fails here is not tried at the commit", async () => {
  expect(await check(mended(), "grep -q 'a - b' add.js", ["--prove", "HEAD"])).toMatchObject({
    code: 1,
    codes: ["RUN_FAILURE"],
    runs: [{ where: "here" }],
  });
});
