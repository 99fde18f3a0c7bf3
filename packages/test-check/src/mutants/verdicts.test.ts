/** @module-tag runners */
import { createServer } from "node:net";
import { join } from "node:path";
import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { changed, moduleOf, prove, testFile } from "./mutants.fixture.ts";

const LOAD = 'const m = require("../src/m.js");';
const refactors = { a: "x + 1", b: "x + 2", c: "x + 3" };
const refactored = moduleOf({ a: "1 + x", b: "2 + x", c: "3 + x" });
const usesAll = `${LOAD} assert.deepEqual([m.a(0), m.b(0), m.c(0)], [1, 2, 3]);`;

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

test.concurrent.each(["port", "file"])("tests that share a %s do not fail each other into a notice", async (kind) => {
  const lock = JSON.stringify(join(project({}).root, "lock"));
  const wait = "await new Promise((done) => setTimeout(done, 700));";
  const holding =
    kind === "port"
      ? `const s = require("net").createServer(); await new Promise((ok, no) => s.on("error", no).listen(${await freePort()}, "127.0.0.1", ok)); ${wait} s.close();`
      : `const fs = require("fs"); assert.ok(!fs.existsSync(${lock})); fs.writeFileSync(${lock}, ""); ${wait} fs.rmSync(${lock});`;
  const repo = changed(
    { "src/m.js": moduleOf(refactors) },
    { "src/m.js": refactored, "test/m.test.js": testFile({ all: holding + usesAll }) },
  );
  const { found, counts } = await prove(repo);
  expect([found, counts]).toEqual([[2, 5, 8].map((line) => `UNNOTICED src/m.js:${line}`), { unnoticed: 3 }]);
});

test.concurrent("a test that fails once on a mutant has not noticed it", async () => {
  const mark = JSON.stringify(join(project({}).root, "mark"));
  const once = `${LOAD} m.a(0); const fs = require("fs"); const isFirst = /x \\+ 1/.test(m.a) && !fs.existsSync(${mark});
    if (isFirst && process.env.JIG_COPY && m.b) { fs.writeFileSync(${mark}, ""); assert.fail("unlucky"); }`;
  const repo = changed(
    { "src/m.js": moduleOf({ a: "x + 1" }) },
    {
      "src/m.js": `${moduleOf({ a: "1 + x" })}exports.b = m;`.replace("= m;", "= exports;"),
      "test/m.test.js": testFile({ once }),
    },
  );
  const { found, counts } = await prove(repo);
  expect([found, counts]).toEqual([[], { flaky: 1 }]);
});

test.concurrent("a mutant that hangs, or that cannot load, is counted apart", async () => {
  const source =
    "exports.count = function (x) {\n  while (x > 0) {\n    x -= STEP;\n  }\n  return x;\n};\nexports.size = SIZE;\n";
  const repo = changed(
    { "src/m.js": source.replace("STEP", "0").replace("SIZE", "nowhere.size") },
    {
      "src/m.js": source.replace("STEP", "1").replace("SIZE", "2"),
      "test/m.test.js": testFile({ count: "assert.equal(m.count(3), 0);" }).replace("\n", `\n${LOAD}\n`),
    },
  );
  const { code, found, counts } = await prove(repo);
  expect([code, found, counts]).toEqual([0, [], { timedOut: 1, unviable: 1 }]);
});

test.concurrent(
  "a test that runs the code in another process notices, though no coverage or import shows it",
  async () => {
    const run =
      'assert.equal(require("child_process").execSync("node -p \'require(`./src/m` + `.js`).a(0)\'").toString(), "5\\n");';
    const repo = changed(
      { "src/m.js": moduleOf(refactors) },
      { "src/m.js": moduleOf({ a: "x + 5", b: "2 + x", c: "3 + x" }), "test/cli.test.js": testFile({ run }) },
    );
    const { found, counts } = await prove(repo);
    expect(found.filter((one) => one.startsWith("UNNOTICED"))).toEqual([
      "UNNOTICED src/m.js:5",
      "UNNOTICED src/m.js:8",
    ]);
    expect(counts).toEqual({ noticed: 1, unnoticed: 4 });
  },
);

test.concurrent("a test that only reads the source's text notices nothing", async () => {
  const reads = 'assert.match(require("fs").readFileSync("src/m.js", "utf8"), /1 \\+ x/);';
  const repo = changed(
    { "src/m.js": moduleOf({ a: "x + 1" }) },
    { "src/m.js": moduleOf({ a: "1 + x" }), "test/text.test.js": testFile({ reads }) },
  );
  expect((await prove(repo)).found).toContain("UNNOTICED src/m.js:2");
});

test.concurrent("a test that fails in any copy notices nothing, and is named", async () => {
  const homesick = `${LOAD} m.a(0); assert.equal(process.env.JIG_COPY, undefined);`;
  const repo = changed(
    { "src/m.js": moduleOf({ a: "x + 1" }), "test/m.test.js": testFile({ homesick }) },
    { "src/m.js": moduleOf({ a: "x + 2" }) },
  );
  const { found, counts, report } = await prove(repo);
  expect([found, counts.noticed, counts.flaky]).toEqual([[], undefined, 1]);
  expect(report.omissions).toContainEqual({ code: "UNRELIABLE_TESTS", message: expect.stringContaining("homesick") });
});

test.concurrent("tests that load a build get a new one for each mutant", async () => {
  const base = {
    ".gitignore": "dist\n",
    "package.json": JSON.stringify({ scripts: { test: "node --test", build: "mkdir -p dist && cp src/* dist" } }),
    "src/m.js": moduleOf({ a: "x + 1" }),
    "test/price.test.js":
      'require("node:test").it("all", () => require("node:assert").equal(require("../dist/m.js").a(0), 1));',
  };
  const repo = changed(base, { "src/m.js": moduleOf({ a: "1 + x" }) });
  await repo.shell("npm run build");
  expect((await prove(repo)).found).toEqual(["UNNOTICED src/m.js:2"]);
});

test.concurrent("tests that do not load the copy give no verdict", async () => {
  const repo = changed(
    { "test/price.test.js": 'require("node:test").it("idle", () => {});' },
    { "src/m.js": moduleOf({ a: "x + 1" }) },
  );
  const { code, found, report } = await prove(repo);
  expect([code, found, report.ungraded[0].code]).toEqual([2, [], "COPY_NOT_LOADED"]);
});

test.concurrent("an unknown runner judges mutants by whole runs", async () => {
  const base = {
    ".jig/test-command": "node check.js",
    "check.js": 'process.exit(require("./src/m.js").a(0) > 0 ? 0 : 1);',
  };
  const { found, counts } = await prove(changed(base, { "src/m.js": moduleOf({ a: "x + 1", b: "x + 2" }) }));
  expect([found, counts]).toEqual([["UNTESTED src/m.js:4"], { noticed: 1, unnoticed: 1 }]);
});
