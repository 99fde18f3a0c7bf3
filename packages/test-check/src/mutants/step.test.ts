/** @module-tag runners */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { project, repository, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { changed, moduleOf, prove, testFile } from "./mutants.fixture.ts";

const untested = (base = {}) => changed(base, { "src/m.js": moduleOf({ a: "x + 1" }) });

test.concurrent("a finding says what was taken away and what to do, and tests.fail_on makes it an error", async () => {
  const { code, stdout } = await untested().run("test-check", ["prove"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^src\/m\.js:1: warning UNTESTED No test fails when `a` is emptied\.\n {2}fix: Add a test .*\n/m,
  );
  expect(stdout).toContain("\nmutants: 1 unnoticed\n");
  const codeWith = async (name) =>
    (await prove(untested({ ".jig/config.yaml": `tests:\n  fail_on: [${name}]\n` }))).code;
  expect([await codeWith("UNTESTED"), await codeWith("UNNOTICED")]).toEqual([1, 0]);
  const misspelt = await untested({ ".jig/config.yaml": "tests:\n  fail_on: [UNTESTD]\n" }).run("test-check", [
    "prove",
  ]);
  expect([misspelt.code, misspelt.stderr]).toEqual([2, expect.stringContaining("UNTESTED")]);
});

test.concurrent(
  "a budget of 0 tries nothing, the flag beats the setting, and what does not fit is counted",
  async () => {
    const repo = untested({ ".jig/config.yaml": "tests:\n  budget: 0\n" });
    expect((await prove(repo)).report.mutants).toBeUndefined();
    const { code, found, counts, report } = await prove(repo, "--budget", "0.01");
    expect([code, found, counts]).toEqual([0, [], { left: 1 }]);
    expect(report.omissions).toEqual([{ code: "MUTANTS_LEFT", message: expect.stringContaining("src/m.js:1") }]);
    expect((await prove(repo, "--budget", "100")).found).toEqual(["UNTESTED src/m.js:1"]);
  },
);

test.concurrent("code that no test reaches costs no run of its own", async () => {
  const log = join(project({}).root, "log");
  const counted = testFile({ counted: `require("fs").appendFileSync(${JSON.stringify(log)}, "x");` });
  const functions = Object.fromEntries([..."abcdefgh"].map((name) => [name, "x + 1"]));
  const { counts } = await prove(changed({ "test/z.test.js": counted }, { "src/m.js": moduleOf(functions) }));
  expect([counts, readFileSync(log, "utf8")]).toEqual([{ unnoticed: 8 }, "xx"]);
});

test.concurrent("a second run redoes only what an edit touches", async () => {
  const asserting = (name, wanted) =>
    testFile({ [name]: `assert.equal(require("../src/m.js").${name}(0), ${wanted});` });
  const repo = changed(
    {},
    {
      "src/m.js": moduleOf({ a: "x + 1", b: "x + 2", c: "x + 3" }),
      "test/a.test.js": asserting("a", 1),
      "test/b.test.js": asserting("b", 2),
    },
  );
  const counts = async (...args) => (await prove(repo, ...args)).counts;
  expect(await counts()).toEqual({ noticed: 2, unnoticed: 1 });
  expect(await counts()).toEqual({ noticed: 2, unnoticed: 1, recalled: 3 });
  expect(await counts("--force")).toEqual({ noticed: 2, unnoticed: 1 });
  repo.write({ "src/m.js": `// Sums.\n${moduleOf({ a: "x + 1", b: "2 + x", c: "x + 3" })}` });
  expect(await counts()).toEqual({ noticed: 2, unnoticed: 1, recalled: 1 });
  repo.write({
    "test/a.test.js": testFile({ a: 'require("../src/m.js").a(0);' }),
    "test/c.test.js": asserting("c", 3),
  });
  expect((await prove(repo)).found).toEqual(["UNTESTED src/m.js:2"]);
});

test.concurrent("a damaged store of verdicts is made anew", async () => {
  const cache = project({});
  const repo = untested();
  const run = async () =>
    (await repo.run("test-check", ["prove", "--json"], { env: { XDG_CACHE_HOME: cache.root } })).json.mutants;
  await run();
  const folder = join(cache.root, "jig/mutants");
  writeFileSync(join(folder, readdirSync(folder)[0]), '[["a", 1');
  expect([(await run()).recalled, (await run()).recalled]).toEqual([0, 1]);
});

test.concurrent("a package's mutant is judged by the tests of those that depend on it too", async () => {
  const manifest = (name, dependencies = {}) =>
    JSON.stringify({ name, dependencies, scripts: { test: "node --test" } });
  const testOf = (body) => `require("node:test").it("it", () => require("node:assert").ok(${body}));`;
  const repo = repository({
    "lib/package.json": manifest("lib"),
    "lib/index.js": moduleOf({ a: "1" }),
    "lib/a.test.js": testOf('require("./index.js").a()'),
    "app/package.json": manifest("app", { lib: "*" }),
    "app/a.test.js": testOf('require("../lib").b?.() ?? !require("../lib").b'),
  }).write({ "lib/index.js": moduleOf({ a: "1", b: "2", c: "3" }) });
  expect(await prove(repo, "--base", "HEAD")).toMatchObject({
    found: ["UNTESTED lib/index.js:7"],
    counts: { noticed: 1 },
  });
});

test.concurrent("the manual's Nx recipe proves what is affected, and caches it", async () => {
  const page = readFileSync(join(ROOT, "docs/reference/test-check.md"), "utf8");
  const recipe = (file) => JSON.parse(new RegExp(`\`${file}\`:\n\n\`\`\`json\n([^]*?)\`\`\``).exec(page)[1]);
  const library = (name) => ({
    [`libs/${name}/project.json`]: JSON.stringify({ ...recipe("project.json"), name }),
    [`libs/${name}/package.json`]: JSON.stringify({ name, scripts: { test: "node --test" } }),
    [`libs/${name}/m.js`]: moduleOf({ a: "1" }),
    [`libs/${name}/m.test.js`]: 'require("node:test").it("a", () => require("node:assert").ok(require("./m.js").a()));',
  });
  const settings = JSON.stringify({ ...recipe("nx.json"), analytics: false, neverConnectToCloud: true });
  const repo = repository({
    ".gitignore": "node_modules\n.nx\n",
    "package.json": "{}",
    "nx.json": settings,
    ...library("a"),
    ...library("b"),
  });
  repo
    .link("node_modules/nx", join(ROOT, "node_modules/nx"))
    .link("node_modules/.bin/nx", join(ROOT, "node_modules/.bin/nx"));
  const env = { NX_DAEMON: "false", NX_TUI: "false", NX_ISOLATE_PLUGINS: "false", NO_COLOR: "1" };
  const affected = () =>
    repo.shell("node_modules/.bin/nx affected -t test-check --base=main --output-style=static", { env });
  repo.write({ "libs/a/m.js": moduleOf({ a: "1", b: "2" }) });
  const [first, second] = [await affected(), await affected()];
  expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/m\.js:4: warning UNTESTED/) });
  expect(first.stdout).not.toMatch(/b:test-check|from the cache/);
  expect(second).toMatchObject({ code: 0, stdout: expect.stringContaining("from the cache") });
});
