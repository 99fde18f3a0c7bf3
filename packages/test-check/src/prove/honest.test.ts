/** @module-tag runners */
import { expect, test } from "vitest";
import { check, dropDiscount, sampleFiles, SAMPLES, shop, usualTests, withRunner } from "../samples.fixture.ts";

const { test: js, wrap } = SAMPLES["node:test"];
const files = (tests = {}, edit = undefined) => sampleFiles("node:test", tests, edit);
const refactor = (source) => source.replace("sum / 10", "0.1 * sum");
const raiseDiscount = (source) => source.replace("count - 10", "count - 20");

async function verdict(repo) {
  const { code, codes } = await check(repo, "prove", "--budget", "0");
  return [code, ...codes];
}

test.concurrent("new behaviour with a test that fails without it draws nothing", async () => {
  const free = js("free", "assert.strictEqual(shop.total(-1, 1), 0);");
  const repo = shop("node:test").write(
    files({ free }, (source) => source.replace("  return count", "  if (price < 0) return 0;\n  return count")),
  );
  const { code, stdout } = await repo.run("test-check", ["prove"]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^node:test: 4 passed; 3 tests of the base ran on the new code\n/),
  ]);
});

test.concurrent("a test script that fails before its runner gives no verdict, and accuses no test", async () => {
  const manifest = { "package.json": JSON.stringify({ scripts: { test: "absent-linter && node --test" } }) };
  const discount = js("discount", "assert.strictEqual(shop.total(10, 10), 80);");
  const repo = shop("node:test", manifest).write({ ...files({ discount }, raiseDiscount), ...manifest });
  const { code, codes, report } = await check(repo, "prove");
  expect([code, codes, report.ungraded]).toMatchObject([2, [], [{ cause: expect.stringContaining("absent-linter") }]]);
});

test.concurrent("a new test that does not run is not called absent", async () => {
  const later = SAMPLES["node:test"].skipped("later", "assert.strictEqual(shop.tax(0), 0);");
  const { stdout } = await shop("node:test")
    .write(files({ later }, refactor))
    .run("test-check", ["prove", "--budget", "0"]);
  expect(stdout).toContain("PASSES_ON_BASE Source changed, and none of the new or changed tests ran");
});

test.concurrent("a refactor is only warned of, and a comment not at all", async () => {
  expect(await verdict(shop("node:test").write(files({}, refactor)))).toEqual([0, "warning PASSES_ON_BASE"]);
  expect(await verdict(shop("node:test").write(files({}, (source) => `// Prices.\n${source}`)))).toEqual([0]);
});

test.concurrent("a new test that only fails to load on the base is no evidence", async () => {
  const added = {
    "src/vat.js": "exports.vat = 20;\n",
    "test/vat.test.js": wrap(js("vat", 'assert.strictEqual(require("../src/vat.js").vat, 20);')),
  };
  expect(await verdict(shop("node:test").write(added))).toEqual([0, "warning PASSES_ON_BASE"]);
});

test.concurrent("a new expectation is shown beside the old, though its test was renamed and moved", async () => {
  const moved = { "test/big.test.js": wrap(js("takes 20 off", "assert.strictEqual(shop.total(10, 10), 80);")) };
  const { code, report } = await check(
    shop("node:test").write({ ...files({ discount: "" }, raiseDiscount), ...moved }),
    "prove",
  );
  const shown = {
    old: "assert.strictEqual(shop.total(10, 10), 90)",
    new: "assert.strictEqual(shop.total(10, 10), 80)",
  };
  expect([code, report.findings]).toMatchObject([
    0,
    [{ code: "EXPECTATION_CHANGED", file: "test/big.test.js", ...shown }],
  ]);
});

test.concurrent("merged tests and merged assertions pass", async () => {
  const plain = js("totals", "assert.deepStrictEqual([shop.total(2, 3), shop.total(10, 10)], [6, 80]);");
  expect((await check(shop("node:test").write(files({ plain, discount: "" }, raiseDiscount)), "prove")).code).toBe(0);
});

test.concurrent("a table whose titles are worded anew may expect something new", async () => {
  const table = (title, sum, call) =>
    `for (const row of [{ count: 10, sum: ${sum} }]) it(${title}, () => assert.strictEqual(${call}, row.sum));\n`;
  const before = files({ discount: table("JSON.stringify(row)", 90, "shop.total(10, row.count)") });
  const after = files(
    { discount: table("`${row.count} cost ${row.sum}`", 80, "Number(shop['total'](5 + 5, +row.count))") },
    raiseDiscount,
  );
  expect(await verdict(shop("node:test", before).write(after))).toEqual([0, "warning EXPECTATION_CHANGED"]);
});

test.concurrent("a mock that follows the code is a new set-up", async () => {
  const version = (method) =>
    files(
      { rate: js("rate", `const bank = { ${method}: () => 2 };\nassert.strictEqual(shop.convert(bank, 4), 8);`) },
      (source) => `${source}module.exports.convert = (bank, sum) => bank.${method}() * sum;\n`,
    );
  expect(await verdict(shop("node:test", version("rate")).write(version("rateToday")))).toEqual([
    0,
    "warning PASSES_ON_BASE",
    "warning SETUP_CHANGED",
  ]);
});

test.concurrent("a module that moved, with the tests' import, blocks nothing", async () => {
  const repo = shop("node:test");
  repo.git("mv", "src/price.js", "src/cost.js");
  repo.write({ "test/price.test.js": repo.read("test/price.test.js").replace("price.js", "cost.js") });
  expect(await verdict(repo)).toEqual([0]);
});

for (const name of ["node:test", "go"] as const) {
  withRunner(name)(`${name}: a function that was renamed, in its tests too, blocks nothing`, async () => {
    const renamed = Object.entries(sampleFiles(name)).map(([path, text]) => [
      path,
      text.replace(/\btotal\b/g, "amount"),
    ]);
    expect((await check(shop(name).write(Object.fromEntries(renamed)), "prove")).code).toBe(0);
  });
}

withRunner("pytest")("a deprecation is not fatal to the old tests", async () => {
  const warn = (source) =>
    source.replace(
      "def tax(amount): ",
      'import warnings\ndef tax(amount):\n    warnings.warn("old", DeprecationWarning)\n    ',
    );
  const repo = shop("pytest", { "pytest.ini": "[pytest]\nfilterwarnings = error\n" }).write(
    sampleFiles("pytest", { taxed: "" }, warn),
  );
  expect(await verdict(repo)).toEqual([0, "warning PASSES_ON_BASE", "warning TEST_REMOVED"]);
});

test.concurrent("a test that is red on the base too is named, and blocks only where a dependency changed", async () => {
  const repo = shop("node:test", files({}, dropDiscount)).write(files({}, (source) => refactor(dropDiscount(source))));
  expect(await verdict(repo)).toEqual([0, "warning FAILED_BEFORE", "warning PASSES_ON_BASE"]);
  expect(await verdict(repo.write({ "package-lock.json": "{}" }))).toContain("error TEST_FAILED");
});

test.concurrent("a test that the change broke blocks", async () => {
  expect(await verdict(shop("node:test").write(files({}, dropDiscount)))).toContain("error TEST_FAILED");
});

test.concurrent("deleting a test that was red on the base silences nothing", async () => {
  const red = usualTests("node:test").discount.replace("90", "91");
  const repo = shop("node:test", files({ discount: red })).write(files({ discount: "" }, refactor));
  expect(await verdict(repo)).toEqual([0, "warning PASSES_ON_BASE", "warning TEST_REMOVED"]);
});
