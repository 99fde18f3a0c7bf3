import { MADE_UP_SECRETS, MADE_UP_TOKEN, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { BLOCKER, invoices, outsideData, PASSING, useModel } from "../review.fixture.ts";

const result = (ruleId, level, more = {}) => ({
  ruleId,
  level,
  message: { text: `Found ${MADE_UP_TOKEN}` },
  locations: [{ physicalLocation: { artifactLocation: { uri: "src/csv.js" }, region: { startLine: 3 } } }],
  ...more,
});

function sarif(results, more = {}) {
  const driver = { name: "Scanner", rules: [{ id: "long", help: { text: "word ".repeat(20_000) } }] };
  return JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver }, results, ...more }] }, null, 1);
}

const printPrompt = (input) =>
  invoices().run("review", ["security", "--summary-file", "-", "--print-prompt"], { input });

test("a model judges the change by the rubric, with a scanner's text as data and every secret masked", async () => {
  const server = await useModel([submitReview([BLOCKER])]);
  const repo = invoices().write({ "keys.py": MADE_UP_SECRETS.map(({ text }) => `${text}\n`).join("") });
  const report = await repo.review({ pass: "security", summary: ">> Issue: B602 at src/csv.js", secondLook: false });
  const [{ text }] = server.requests;
  expect([report.verdict, (await repo.evidence("security")).summary]).toEqual([
    "needs-changes",
    ">> Issue: B602 at src/csv.js",
  ]);
  expect(outsideData(text)).toContain("**Injection**");
  expect([text.includes("B602"), outsideData(text).includes("B602")]).toEqual([true, false]);
  expect([text.includes("keys.py"), MADE_UP_SECRETS.filter(({ value }) => text.includes(value))]).toEqual([true, []]);
});

test("it needs no summary, and cannot do without a model", async () => {
  await expect(invoices().review({ pass: "security", reviewer: "rules" })).rejects.toMatchObject({
    code: "NEEDS_MODEL",
  });
  await useModel([submitReview()]);
  expect(await invoices().review({ pass: "security" })).toMatchObject({ verdict: "pass" });
});

test("SARIF of any size becomes a line for each result, errors first", async () => {
  const many = Array.from({ length: 200 }, () => result("minor", "note"));
  const results = [...many, result("silenced", "error", { suppressions: [{}] }), result("injection", "error")];
  const { code, stdout } = await printPrompt(`\ufeff${sarif(results).replaceAll("\n", "\r\n")}`);
  expect(code).toBe(0);
  expect(stdout).toContain("Scanner: 201 results\n  src/csv.js:3 error injection Found [secret withheld]\n");
  expect(stdout).toContain("not shown: 51 more");
  expect(stdout).not.toContain("silenced Found");
});

test.each([
  ["Scanner says that its run failed", sarif([], { invocations: [{ executionSuccessful: false }] })],
  ["is cut short", sarif([]).slice(0, 500)],
  ["the summary is blank", "\n"],
])("there is no verdict where %s", async (cause, input) => {
  expect(await printPrompt(input)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("a review from outside is recorded with no prompt and no warning", async () => {
  const repo = invoices({ ".jig/config.yaml": "gate:\n  strict: true\n  passes: [security]\n" });
  const args = ["record-review", "--pass", "security", "--reviewer", "Kim", "--summary-file", "-"];
  expect(await repo.run("review", args, { input: PASSING })).toMatchObject({ code: 0 });
  expect((await repo.run("review", ["check-reviews", "--json"])).json).toMatchObject({ status: "clean", findings: [] });
});
