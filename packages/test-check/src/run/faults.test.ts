/** @module-tag runners */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isRunning, project, repository, ROOT } from "@jig/testing";
import { expect, test, vi } from "vitest";
import { check, dropDiscount, sampleFiles, SAMPLES, shop, withRunner } from "../samples.fixture.ts";

const withTest = (name, body) => shop(name).write(sampleFiles(name, { discount: SAMPLES[name].test("odd", body) }));

withRunner("mocha")("a hang is exit 2, names its test, and leaves no process", async () => {
  const out = project();
  const repo = withTest(
    "mocha",
    `require("fs").writeFileSync(${JSON.stringify(out.path("pid"))}, String(process.pid)); for (;;);`,
  );
  const { code, stderr } = await repo
    .write({ ".jig/config.yaml": "tests:\n  timeout: 8\n" })
    .run("test-check", ["run"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("timed out after 8 s, in test/price.test.js::odd")]);
  await vi.waitFor(() => expect(isRunning(Number(out.read("pid")))).toBe(false));
});

for (const [name, body] of [
  ["node:test", 'process.kill(process.pid, "SIGKILL");'],
  ["mocha", "process.exit(0);"],
  ["pytest", "import os; os._exit(0)"],
  ["unittest", "import os; os.abort()"],
  ["go", 'panic("boom")'],
  ["cargo", "std::process::abort();"],
] as const) {
  withRunner(name)(`${name}: a test that ends its process is a failure`, async () => {
    const { code, errors, report } = await check(withTest(name, body), "run");
    expect([code, errors]).toEqual([1, ["TEST_FAILED"]]);
    // Go's other tests are run again without it.
    if (name === "go") expect(report.projects).toMatchObject([{ passed: 2, failed: 1 }]);
  });
}

for (const name of ["mocha", "jest"] as const) {
  withRunner(name)(`${name}: a failure that leaves a timer running is a failure, and no hang`, async () => {
    const { errors } = await check(
      withTest(name, 'require("timers").setInterval(() => {}, 1000); throw new Error("no");'),
      "run",
      "--timeout",
      "100",
    );
    expect(errors).toEqual(["TEST_FAILED"]);
  });
}

test.concurrent("a runner that is not installed is exit 2, and nothing is installed", async () => {
  const repo = repository(sampleFiles("mocha"));
  const before = repo.snapshot();
  const { code, stderr } = await repo.run("test-check", ["run"]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/mocha.*not found[^]*dependencies are installed/)]);
  expect(repo.snapshot()).toEqual(before);
});

withRunner("pytest")("a missing dependency is named, and proves nothing about the change", async () => {
  const repo = shop("pytest", { "price.py": "import not_installed\n" }).write({
    "price.py": "import not_installed\nx = 1\n",
  });
  expect((await check(repo, "run")).report.findings).toMatchObject([
    { message: expect.stringContaining("No module named 'not_installed'") },
  ]);
  expect(await check(repo, "prove")).toMatchObject({ code: 2, errors: [] });
});

for (const [name, body] of [
  [
    "mocha",
    'for (let i = 0; i < 300; i++) for (let rest = Buffer.alloc(2 ** 20, "x"); rest.length; ) try { rest = rest.subarray(require("fs").writeSync(1, rest)); } catch {}',
  ],
  [
    "go",
    "line := make([]byte, 1<<20)\n\tfor i := range line { line[i] = 120 }\n\tfor i := 0; i < 60; i++ { t.Log(string(line)) }",
  ],
] as const) {
  withRunner(name)(`${name}: a flood of output fits in a small heap`, async () => {
    const repo = withTest(name, body).write(name === "mocha" ? { ".mocharc.yml": "timeout: 0\n" } : {});
    const { code, stdout } = await repo.shell(`node --max-old-space-size=48 '${ROOT}/bin/test-check' run`);
    expect([code, stdout]).toEqual([0, expect.stringContaining("3 passed")]);
  });
}

withRunner("mocha")("20,000 tests are counted, and the text shows only the first failures", async () => {
  const many = "for (let i = 0; i < 20000; i++) it(`case ${i}`, () => assert.ok(i % 100));";
  const { code, stdout } = await shop("mocha").write(sampleFiles("mocha", { many })).run("test-check", ["run"]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/and 150 more[^]*19803 passed, 200 failed/)]);
});

test.concurrent("no test gets a model key, in the tree or in a copy", async () => {
  const out = project({ seen: "" });
  const spy = `require("fs").appendFileSync(${JSON.stringify(out.path("seen"))}, (process.env.JIG_COPY ? "copy:" : "tree:") + process.env.ANTHROPIC_API_KEY + "\\n");`;
  const repo = shop("node:test", sampleFiles("node:test", { spy })).write(
    sampleFiles("node:test", { spy, discount: "" }, dropDiscount),
  );
  await repo.run("test-check", ["prove"], { env: { ANTHROPIC_API_KEY: "made-up" } });
  expect(new Set(out.read("seen").trim().split("\n"))).toEqual(new Set(["tree:undefined", "copy:undefined"]));
});

test.concurrent("a test that fails and then passes is named as flaky, and does not block", async () => {
  const mark = JSON.stringify(project().path("ran"));
  const flaky = SAMPLES["node:test"].test(
    "flaky",
    `const fs = require("fs"), ran = fs.existsSync(${mark}); fs.writeFileSync(${mark}, ""); assert.ok(ran);`,
  );
  const { code, codes } = await check(shop("node:test").write(sampleFiles("node:test", { flaky })), "prove");
  expect([code, codes]).toEqual([0, ["warning TEST_FLAKY"]]);
});

for (const name of ["jest", "vitest"] as const) {
  withRunner(name)(`${name}: no snapshot is written, even where the script asks`, async () => {
    const repo = withTest(name, "expect(shop.tax(1)).toMatchInlineSnapshot(`5`); expect(1).toMatchSnapshot();");
    repo.write({ "package.json": repo.read("package.json").replace('"}', ' -u"}') }).commit();
    expect([(await check(repo, "run")).errors, repo.git("status", "--porcelain")]).toEqual([["TEST_FAILED"], ""]);
  });
}

test.concurrent("what the tests themselves write into the tree is named", async () => {
  const { code, report } = await check(withTest("node:test", 'require("fs").writeFileSync("out.txt", "");'), "run");
  expect([code, report.findings]).toMatchObject([0, [{ code: "TREE_CHANGED", file: "out.txt" }]]);
});

test.concurrent("Ctrl-C during a run in the copy ends the tests, removes the copy and leaves the tree", async () => {
  const [out, temporary] = [project(), project()];
  const hang = `if (process.env.JIG_COPY && shop.total(10, 10) === 100) { require("fs").writeFileSync(${JSON.stringify(out.path("pid"))}, String(process.pid)); for (;;); }`;
  const repo = shop("node:test", sampleFiles("node:test", { hang })).write(
    sampleFiles("node:test", { discount: "" }, dropDiscount),
  );
  const before = repo.snapshot();
  const child = spawn(process.execPath, [join(ROOT, "bin/test-check"), "prove"], {
    cwd: repo.root,
    env: { ...process.env, TMPDIR: temporary.root },
  });
  await vi.waitFor(() => expect(out.read("pid")).not.toBe(""), 120_000);
  child.kill("SIGINT");
  await once(child, "exit");
  await vi.waitFor(() => expect(isRunning(Number(out.read("pid")))).toBe(false));
  expect(readdirSync(temporary.root).filter((name) => name.startsWith("jig"))).toEqual([]);
  expect(repo.snapshot()).toEqual(before);
});
