/** @module-tag runners */
import { needs, project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { check, dropDiscount, RUNNERS, sampleFiles, SAMPLES, shop, withRunner } from "../samples.fixture.ts";

describe.each(RUNNERS)("%s", (name) => {
  const sample = SAMPLES[name];

  withRunner(name)("is detected, and a failure has its name, its place and its own message", async () => {
    const repo = shop(name).write(
      sampleFiles(name, { later: sample.skipped("later", sample.equal("1", 2)) }, dropDiscount),
    );
    const before = repo.git("status", "--porcelain");
    expect((await repo.run("test-check", ["detect"])).stdout).toBe(`${sample.runner}\n`);
    const { code, report } = await check(repo, "run");
    const line =
      repo
        .read(sample.tests)
        .split("\n")
        .findLastIndex((text) => text.includes("90")) + 1;
    expect(report.findings).toMatchObject([
      { code: "TEST_FAILED", file: sample.tests, line, message: expect.stringMatching(/discount[^]*100/) },
    ]);
    expect([code, report.checked, report.projects]).toEqual([
      1,
      { tests: 3 },
      [{ path: ".", runner: sample.runner, passed: 2, failed: 1, skipped: 1 }],
    ]);
    expect(repo.git("status", "--porcelain")).toBe(before);

    const passing = await check(repo, "run", "--test", report.findings[0].test.replace("discount", "plain"));
    expect([passing.code, passing.report.checked]).toEqual([0, { tests: 1 }]);
  });

  withRunner(name)("a run with only skips is no verdict", async () => {
    const repo = shop(name).write(
      sampleFiles(name, { plain: sample.skipped("plain", sample.equal("1", 2)), discount: "", taxed: "" }),
    );
    const { code, stderr } = await repo.run("test-check", ["run"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("no test ran: 1 was skipped")]);
  });
});

test.concurrent.each([
  [["--test", "test/price.test.js::nothing"], "no test matches test/price.test.js::nothing"],
  [["--test-path", "nowhere"], "no test matches nowhere"],
  [["--test", ""], "the selector is empty"],
  [["--timeout", "soon"], "--timeout"],
  [["nowhere"], "nowhere is not a folder"],
])("run %j is exit 2", async (args, cause) => {
  const { code, stderr } = await shop("node:test").run("test-check", ["run", ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.concurrent("an empty file is no passing test, though node says so", async () => {
  const { code, stderr } = await shop("node:test").write({ "test/price.test.js": "" }).run("test-check", ["run"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("no test ran")]);
});

test.concurrent("a script that hides the runner's exit code hides no failure", async () => {
  const files = {
    ...sampleFiles("node:test", {}, dropDiscount),
    "package.json": '{"scripts":{"test":"node --test || true"}}',
  };
  expect((await check(repository(files), "run")).errors).toEqual(["TEST_FAILED"]);
});

test.concurrent("a later step of the script that fails is a failure, and git is not needed", async () => {
  const files = {
    ...sampleFiles("node:test"),
    "package.json": '{"scripts":{"test":"node --test && echo Error: too low && false"}}',
  };
  const { code, stdout } = await project(files).run("test-check", ["run"]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining("No test failed, and the command exited 1 (Error: too low)"),
  ]);
});

test.concurrent("a script's own NODE_OPTIONS and reporter are kept beside ours", async () => {
  const script = "NODE_OPTIONS=--no-warnings node --test --test-reporter=dot";
  const { code, report } = await check(
    shop("node:test", { "package.json": JSON.stringify({ scripts: { test: script } }) }),
    "run",
  );
  expect([code, report.checked]).toEqual([0, { tests: 3 }]);
});

test.concurrent("a folder with no tests has no runner", async () => {
  const repo = repository({ "package.json": '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' });
  for (const command of ["detect", "run", "prove"]) {
    const { code, stderr } = await repo.run("test-check", [command]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("no test runner was found")]);
  }
});

needs("pytest").concurrent("each project of a monorepo is run by its own runner", async () => {
  const inside = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const repo = repository({
    ...inside("web", sampleFiles("node:test")),
    ...inside("api", { ...sampleFiles("pytest", {}, dropDiscount), "pyproject.toml": "" }),
  });
  expect((await repo.run("test-check", ["detect"])).stdout).toBe("[api] pytest\n[web] node:test\n");
  expect((await check(repo, "run")).report).toMatchObject({
    checked: { tests: 6, projects: 2 },
    findings: [{ file: "api/tests/test_price.py" }],
  });
  expect((await check(repo, "run", "api")).report.findings).toMatchObject([
    { file: "tests/test_price.py", test: "tests/test_price.py::test_discount" },
  ]);
  expect((await check(repo, "run", "--test-path", "web")).code).toBe(0);
});

describe(".jig/test-command", () => {
  const withCommand = (line, script) =>
    repository({ ".jig/test-command": `\ufeff# ours\r\n\r\n${line}\r\n`, "check.sh": `#!/bin/sh\n${script}\n` });

  test.concurrent.each([
    ["exit 0", 0],
    ["exit 1", 1],
    ["exit 3", 2],
    ["echo '0 passing (1ms)' | sed 's/^/  /'", 2],
  ])("an unknown runner that does `%s` gives exit %i", async (script, code) => {
    expect((await withCommand("./check.sh", script).run("test-check", ["run"])).code).toBe(code);
  });

  test.concurrent("a script that hides its runner still shows the failing assertion", async () => {
    const repo = withCommand("./check.sh", "node --test").write({
      "a.test.js": 'require("node:test")("doubles", () => require("node:assert").strictEqual(41, 42));',
    });
    expect((await repo.run("test-check", ["run"])).stdout).toMatch(/doubles[^]*41 !== 42/);
  });

  test.concurrent("{test} takes the selector, with no shell, and is dropped without one", async () => {
    const repo = withCommand("./check.sh 'a b' {test} $HOME", 'printf "<%s>" "$@"; exit 1');
    expect((await repo.run("test-check", ["run", "--test", "x::y; z"])).stdout).toContain("<a b><x::y; z><$HOME>");
    expect((await repo.run("test-check", ["run"])).stdout).toContain("<a b><$HOME>");
  });

  test.concurrent("a runner that we know still reports each test", async () => {
    const { report } = await check(
      shop("node:test", { ".jig/test-command": "node --test test/price.test.js\n", "package.json": "{}" }),
      "run",
    );
    expect(report).toMatchObject({ status: "clean", checked: { tests: 3 }, omissions: [] });
  });

  test.concurrent.each([
    ["./check.sh 'open", "a quote that is not closed"],
    ["no-such-program", "no-such-program could not start"],
  ])("`%s` is a clear exit 2", async (line, cause) => {
    const { code, stderr } = await withCommand(line, "").run("test-check", ["run"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
