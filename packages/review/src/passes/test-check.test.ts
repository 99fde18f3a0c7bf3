import { submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { BLOCKER, invoices, outsideData, SLICE, sliceText, useModel } from "../review.fixture.ts";

/** The example with a new function that no test calls, and what `prove` says of it. */
async function untested() {
  const repo = invoices({
    "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }',
    "test/total.test.js":
      'import test from "node:test";\nimport { total } from "../src/total.js";\ntest("adds", () => total(1, 2));\n',
  }).write({ "src/refund.js": "export function refund(total) {\n  return -total;\n}\n" });
  const { stdout: summary } = await repo.run("test-check", ["prove", "--format", "summary"]);
  expect(summary).toContain("src/refund.js:1");
  return { repo, summary };
}

test("a model weighs the mutants' findings, as data, against the slice", async () => {
  const server = await useModel([submitReview([BLOCKER])]);
  const { repo, summary } = await untested();
  const report = await repo.review({ pass: "test-check", summary, secondLook: false });
  const [{ text }] = server.requests;
  expect([report.verdict, text.includes("src/refund.js:1")]).toEqual(["needs-changes", true]);
  expect(outsideData(text)).not.toContain("src/refund.js:1");
});

test("the slice's flag asks for the pass, which `rules` can do: an unnoticed piece is a nit", async () => {
  const { repo, summary } = await untested();
  const passes = async () => (await repo.run("review", ["check-reviews", "--json"])).json.passes;
  expect((await passes()).map(({ pass }) => pass)).not.toContain("test-check");
  repo.write({ [SLICE]: sliceText({ flags: ["test_check_review"] }) });
  expect(await passes()).toContainEqual(expect.objectContaining({ pass: "test-check", state: "missing" }));
  const report = await repo.review({ pass: "test-check", summary, reviewer: "rules" });
  expect(report.verdict).toBe("pass");
  expect(report.findings).toContainEqual(expect.objectContaining({ code: "NIT", file: "src/refund.js" }));
  expect(await passes()).toContainEqual(expect.objectContaining({ pass: "test-check", state: "fresh" }));
});
