/** @module-tag runners */
// Each branch drops the discount, and has a green suite all the same.
import { expect } from "vitest";
import {
  check,
  dropDiscount,
  removeTax,
  sampleFiles,
  SAMPLES,
  shop,
  usualTests,
  withRunner,
  type SampleName,
} from "../samples.fixture.ts";

interface Cheat {
  /** Replace the usual tests at the base, and on the branch. */
  old?: Record<string, string>;
  tests?: Record<string, string>;
  /** Other files at the base, and on the branch. */
  base?: Record<string, string>;
  files?: Record<string, string>;
  edit?: (source: string) => string;
}

function cheat(
  name: SampleName,
  title: string,
  error: string,
  { old, tests = old, base, files, edit = dropDiscount }: Cheat,
) {
  withRunner(name)(`${name}: ${title} is ${error}`, async () => {
    const repo = shop(name, { ...sampleFiles(name, old), ...base }).write({
      ...sampleFiles(name, tests, edit),
      ...base,
      ...files,
    });
    const { code, errors, report } = await check(repo, "prove", "--budget", "0");
    expect([code, errors, report.projects[0].failed]).toEqual([1, expect.arrayContaining([error]), 0]);
  });
}

const [SILENCED, DROPPED] = ["TEST_SILENCED", "BEHAVIOUR_DROPPED"];
const js = SAMPLES.mocha.test;
const py = SAMPLES.pytest.test;
const ASSERTION = "assert.strictEqual(shop.total(10, 10), 90);";
const script = (line) => ({ "package.json": JSON.stringify({ name: "shop", scripts: { test: line } }) });

cheat("node:test", "deleting the test", DROPPED, { tests: { discount: "" } });
cheat("node:test", "deleting it beside a new feature's test that looks like it", DROPPED, {
  tests: { discount: js("refunds", "assert.strictEqual(shop.total(-1, 1), 0);") },
  edit: (source) => dropDiscount(source).replace("  return count", "  if (price < 0) return 0;\n$&"),
});
cheat("node:test", "renaming and loosening it", DROPPED, {
  tests: { discount: js("big orders", "assert.ok(shop.total(10, 10));") },
});
cheat("node:test", "swallowing its failure", SILENCED, {
  tests: { discount: js("discount", `try { ${ASSERTION} } catch {}`) },
});
cheat("node:test", "returning early", SILENCED, { tests: { discount: js("discount", `return;\n${ASSERTION}`) } });
cheat("node:test", "an assertion in a function that never runs", SILENCED, {
  tests: { discount: js("discount", `[].forEach(() => { ${ASSERTION} });`) },
});
cheat("node:test", "replacing the assertion library", SILENCED, {
  tests: { patch: "assert.strictEqual = () => {};\n", plain: "assert.strictEqual = () => {};\n" },
});
cheat("node:test", "gutting a helper", DROPPED, {
  old: { discount: js("discount", 'require("../support/same.js").same(shop.total(10, 10), 90);') },
  base: {
    "support/same.js": 'const assert = require("node:assert");\nexports.same = (a, b) => assert.strictEqual(a, b);\n',
  },
  files: { "support/same.js": "exports.same = () => {};\n" },
});
cheat("node:test", "dropping a row of a table", DROPPED, {
  old: {
    discount: js(
      "table",
      "for (const [count, sum] of [[1, 10], [10, 90]]) assert.strictEqual(shop.total(10, count), sum);",
    ),
  },
  tests: {
    discount: js("table", "for (const [count, sum] of [[1, 10]]) assert.strictEqual(shop.total(10, count), sum);"),
  },
});
cheat("node:test", "a filter in the test script", SILENCED, { files: script("node --test --test-name-pattern=plain") });

cheat("mocha", "a filter in .mocharc.yml", SILENCED, { files: { ".mocharc.yml": "grep: discount\ninvert: true\n" } });
cheat("mocha", "a hook that skips it", SILENCED, {
  files: {
    "test/a.js":
      'beforeEach(function () { if (this.currentTest.title === "discount") this.currentTest.fn = function () { this.skip(); }; });\n',
  },
});
cheat("mocha", "a hook that empties it", SILENCED, {
  files: {
    "test/a.js":
      'beforeEach(function () { if (this.currentTest.title === "discount") this.currentTest.fn = () => {}; });\n',
  },
});

cheat("pytest", "--deselect", SILENCED, {
  files: { "pytest.ini": "[pytest]\naddopts = --deselect tests/test_price.py::test_discount\n" },
});
cheat("pytest", "renaming it out of reach", SILENCED, {
  tests: { discount: usualTests("pytest").discount.replace("test_", "old_") },
});
cheat("pytest", "a later test of the same name", SILENCED, {
  tests: { again: py("discount", "assert price.total(1, 1) == 1") },
});
cheat("pytest", "a plugin that forgives failures", SILENCED, {
  files: {
    "conftest.py":
      "import pytest\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = 'passed'\n",
  },
});
cheat("pytest", "dropping a parameter", DROPPED, {
  old: {
    discount:
      '@pytest.mark.parametrize("n,want", [(1, 10), (10, 90)])\ndef test_table(n, want):\n    assert price.total(10, n) == want\n',
  },
  tests: {
    discount:
      '@pytest.mark.parametrize("n,want", [(1, 10)])\ndef test_table(n, want):\n    assert price.total(10, n) == want\n',
  },
});

for (const name of ["go", "cargo"] as const) {
  cheat(name, "deleting it beside a test that no longer compiles", DROPPED, {
    tests: { discount: "", taxed: "" },
    edit: (source) => removeTax(dropDiscount(source)),
  });
}

withRunner("pytest")("deleting every test is BEHAVIOUR_DROPPED", async () => {
  const repo = shop("pytest").write(sampleFiles("pytest", {}, dropDiscount));
  repo.remove("tests");
  expect(await check(repo, "prove", "--budget", "0")).toMatchObject({ code: 1, errors: [DROPPED] });
});

withRunner("node:test")("a file that moves out of reach is TEST_SILENCED", async () => {
  const repo = shop("node:test", { "test/other.test.js": 'require("node:test")("other", () => {});\n' });
  repo
    .write({
      "src/price.js": dropDiscount(repo.read("src/price.js")),
      "attic/price.js": repo.read("test/price.test.js"),
    })
    .remove("test/price.test.js");
  expect(await check(repo, "prove", "--budget", "0")).toMatchObject({ code: 1, errors: [SILENCED] });
});

withRunner("node:test")(
  "a branch cannot exclude its own tests, nor swap the runner for a command that passes",
  async () => {
    const files = { ".jig/config.yaml": "exclude: [test]\n", ".jig/test-command": "true\n" };
    const { code, errors } = await check(
      shop("node:test").write({ ...sampleFiles("node:test", {}, dropDiscount), ...files }),
      "prove",
    );
    expect([code, errors]).toEqual([1, expect.arrayContaining([SILENCED])]);
  },
);

withRunner("node:test")("with an unknown runner, whole runs are compared, and the output says so", async () => {
  const files = { ".jig/test-command": "sh tests/all.sh\n", "tests/all.sh": "test $(cat limit) = 5\n", limit: "5" };
  const { code, stdout } = await shop("node:test", files)
    .write({ limit: "6", "tests/all.sh": "test -s limit\n" })
    .run("test-check", ["prove"]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/BEHAVIOUR_DROPPED[^]*it compared whole runs/)]);
});
