import { repository, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { checkReviews, reviewAll } from "../index.ts";
import { BLOCKER, invoices, MENDED_CSV, SLICE, sliceText, useModel } from "../review.fixture.ts";

const passOf = (request) => /rubric of the (\S+) pass/.exec(request.text)[1];
const asked = (server) => server.requests.splice(0).map(passOf).sort();

test("it runs just the passes that the next transition lacks, side by side, with their tools", async () => {
  const repo = invoices({}, { flags: ["arch_review", "checklint_review"], more: "\nCHECK: npm test\n" }).write({
    "package.json": '{"scripts": {"test": "vitest run"}}',
  });
  await useModel([submitReview()]);
  await repo.review({ pass: "arch" });
  let release;
  const together = new Promise((resolve) => (release = resolve));
  const server = await useModel(async () => {
    if (server.requests.length === 3) release();
    await together;
    return submitReview();
  });

  const { code, stdout } = await repo.run("review", ["all"]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining("012-02 — csv-export has 4 passes reviewed for REVIEWED, and none blocks"),
  ]);
  expect(server.requests.find((request) => passOf(request) === "checklint").text).toContain("checklint: clean");
  expect(asked(server)).toEqual(["checklint", "compliance", "craft"]);

  await reviewAll({ cwd: repo.root });
  expect(asked(server)).toEqual([]);
  await reviewAll({ cwd: repo.write({ "src/csv.js": MENDED_CSV }).root });
  expect(asked(server)).toHaveLength(4);
  await reviewAll({ cwd: repo.root, force: true });
  expect(asked(server)).toHaveLength(4);
});

test.each([
  ["DRAFT", ["frame_review"], ["frame-critique"]],
  ["DRAFT", [], []],
  ["REVIEWED", [], ["compliance", "craft", "reconciliation"]],
  ["DONE", [], []],
])("a slice that is %s, with %j, gets %j", async (status, flags, passes) => {
  const server = await useModel([submitReview()]);
  expect((await reviewAll({ cwd: invoices({}, { status, flags }).root, spec: SLICE })).status).toBe("clean");
  expect(asked(server)).toEqual(passes);
});

test("one pass's failure costs no other its verdict, and both are named", async () => {
  const repo = invoices({}, { flags: ["owner_review"] });
  await useModel((request) => (passOf(request) === "craft" ? submitReview([BLOCKER]) : { stop: "refusal" }));
  const { code, json } = await repo.run("review", ["all", "--json"]);
  expect([code, json]).toMatchObject([
    1,
    {
      findings: [{ pass: "craft", code: "BLOCKER" }],
      reviews: [{ pass: "craft" }],
      ungraded: [
        { cause: "compliance: the model stopped on refusal" },
        { advice: expect.stringContaining("record-review --pass owner-review") },
      ],
    },
  ]);
});

test("with no key it does what rules can, and names every way forward for the rest", async () => {
  const repo = invoices({}, { flags: ["checklint_review"], more: "\nCHECK: pytest\n" });
  const { code, stdout, stderr } = await repo.run("review", ["all"]);
  expect([code, stdout]).toEqual([2, expect.stringContaining("review checklint: pass")]);
  expect(stdout).toContain("is not fully reviewed: 1 pass got a verdict, and the rest got none");
  expect(stderr).toMatch(
    /compliance, craft need a model.*ANTHROPIC_API_KEY.*--reviewer claude.*--print-prompt.*record-review.*gate\.passes/,
  );
});

test("it writes no evidence from rules that the gate would refuse", async () => {
  const repo = invoices(
    { ".jig/config.yaml": "gate:\n  passes: [checklint]\n  require_model: true\n" },
    { more: "\nCHECK: pytest\n" },
  );
  expect(await reviewAll({ cwd: repo.root })).toMatchObject({
    status: "ungraded",
    ungraded: [{ code: "NEEDS_MODEL" }],
  });
});

test("a tool that cannot grade costs no call", async () => {
  const server = await useModel([submitReview()]);
  const { ungraded } = await reviewAll({
    cwd: invoices({ ".jig/config.yaml": "gate:\n  passes: [code-health]\n" }).root,
  });
  expect([ungraded, server.requests]).toMatchObject([[{ code: "TOOL_UNGRADED" }], []]);
});

test("with no slice, the change gets the passes that every slice would", async () => {
  await useModel([submitReview()]);
  const { reviews } = await reviewAll({ cwd: repository({ "a.js": "a\n" }).write({ "a.js": "b\n" }).root });
  expect(reviews.map(({ evidence }) => evidence)).toEqual([".jig/reviews/compliance.md", ".jig/reviews/craft.md"]);
});

test("check-reviews says what a stage lacks, whatever the bypass says", async () => {
  const repo = invoices();
  await useModel([submitReview()]);
  await repo.review();
  const { code, stdout } = await repo.run("review", ["check-reviews"], { env: { JIG_REVIEW_EVIDENCE_GATE: "0" } });
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/compliance: missing\n {2}craft: fresh\n[^]*fix: review compliance/),
  ]);
  await repo.review({ pass: "implementation" });
  expect((await checkReviews({ cwd: repo.root })).status).toBe("clean");
  expect((await checkReviews({ cwd: repo.root, stage: "RECONCILED" })).passes.at(-1)).toMatchObject({
    pass: "reconciliation",
    state: "missing",
  });
  repo.write({ [SLICE]: sliceText({ more: "- [ ] More.\n" }) });
  expect((await checkReviews({ cwd: repo.root })).passes.map(({ state }) => state)).toEqual(["stale", "stale"]);
});

test("each pass reports its progress", async () => {
  await useModel((request) => submitReview(passOf(request) === "craft" ? [BLOCKER] : []));
  const steps = { compliance: [], craft: [] };
  await reviewAll({ cwd: invoices().root, onProgress: (pass, step) => steps[pass].push(step) });
  expect(steps).toEqual({
    compliance: ["starting", "reviewing", "done"],
    craft: ["starting", "reviewing", "second look", "done"],
  });
});

test("a blocker about the logs is asked about again once the logs change, and not before", async () => {
  const logs = (text) => ({ status: "REVIEWED", more: `\n### Deviation log\n\n${text}\n` });
  const repo = invoices({ ".jig/config.yaml": "gate:\n  passes: []\n" }, logs("None."));
  const server = await useModel([submitReview([{ tag: "blocker", text: "The log leaves out the semicolons." }])]);
  const { id } = (await reviewAll({ cwd: repo.root, secondLook: false })).findings[0];
  const { code, stdout } = await repo.run("review", ["all", "012-02", "--model", "another"]);
  expect([code, server.requests.length]).toEqual([1, 1]);
  expect(stdout).toContain("is held by reconciliation");

  repo.write({ [SLICE]: sliceText(logs("Semicolons, as the accountants asked.")) });
  await useModel([submitReview([{ tag: "strength", text: `${id}: the log has them now.` }])]);
  expect(await reviewAll({ cwd: repo.root })).toMatchObject({ status: "clean", reviews: [{ reused: false }] });
});

test("a slice that was typed DONE is reviewed only for a stage that is named", async () => {
  const repo = invoices({}, { status: "DRAFT" }).write({ [SLICE]: sliceText({ status: "DONE" }) });
  const server = await useModel([submitReview()]);
  expect((await repo.run("review", ["all", SLICE])).stdout).toContain("is closed, so nothing was reviewed");
  await repo.run("review", ["all", SLICE, "--stage", "DONE"]);
  expect(asked(server)).toEqual(["compliance", "craft", "reconciliation"]);
});
