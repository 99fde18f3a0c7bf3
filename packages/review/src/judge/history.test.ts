import { submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import {
  BLOCKER,
  CSV,
  invoices,
  isSecondLook,
  listedIds,
  MENDED_CSV,
  NIT,
  SLICE,
  sliceText,
  useModel,
} from "../review.fixture.ts";

const CLEAN = "eslint: clean — no findings";
const ABSENT = { tag: "blocker", text: "No test covers a comma." };

async function reviewed(findings, options = {}, repo = invoices()) {
  await useModel([submitReview(findings)]);
  const report = await repo.review(options);
  return { repo, id: report.findings[0]?.id };
}

test("the same question gets the same verdict with no call and no write, unless forced", async () => {
  const { repo } = await reviewed([BLOCKER]);
  const server = await useModel([submitReview([BLOCKER])]);
  repo.commit();
  const before = repo.snapshot();
  const { code, stdout } = await repo.run("review", ["craft"]);
  expect([code, stdout, server.requests.length]).toEqual([1, expect.stringContaining("--force asks again"), 0]);
  expect(repo.snapshot()).toEqual(before);
  expect((await repo.review({ force: true })).reused).toBe(false);
  expect(server.requests).toHaveLength(1);
});

test.each([
  ["nothing", {}, {}, true],
  ["a tick", { [SLICE]: sliceText().replace("[ ]", "[x]") }, {}, true],
  ["the summary", {}, { summary: `${CLEAN}\nprettier: 1 file(s) need formatting` }, false],
  ["the model", {}, { model: "claude-haiku-5-5" }, false],
  ["the reviewer", {}, { reviewer: "rules" }, false],
  ["the rubric", { ".claude/skills/own/SKILL.md": "Be strict." }, {}, false],
  ["a criterion", { [SLICE]: sliceText({ more: "- [ ] More.\n" }) }, {}, false],
  [
    "a reopening",
    { [SLICE]: sliceText().replace("\n---", "\nreview_reopened_at: 2999-01-01T00:00:00Z\n---") },
    {},
    false,
  ],
])("after a change of %s, reuse is as it should be", async (_name, files, options, reused) => {
  const base = { "scaffold.json": '{"review": {"code_health_skill": "own"}}', ".gitignore": ".claude/\n" };
  const { repo } = await reviewed([], { pass: "code-health", summary: CLEAN }, invoices(base));
  expect((await repo.write(files).review({ pass: "code-health", summary: CLEAN, ...options })).reused).toBe(reused);
});

test("an edit to the deviation log is a new question for reconciliation", async () => {
  const withLog = (log) => ({ [SLICE]: sliceText({ more: `\n### Deviation log\n\n${log}\n` }) });
  const { repo, id } = await reviewed([ABSENT], { pass: "reconciliation" }, invoices().write(withLog("None.")));
  const server = await useModel([submitReview([{ tag: "strength", text: `${id}: now logged.` }])]);
  expect((await repo.write(withLog("Tabs too.")).review({ pass: "reconciliation" })).verdict).toBe("pass");
  expect(server.requests[0].text).toContain("Tabs too.");
});

test("a re-review shows only what changed, hears what became of the blocker, and vouches for every file", async () => {
  const { repo, id } = await reviewed([ABSENT]);
  const server = await useModel((request) =>
    submitReview([{ tag: "strength", text: `${listedIds(request)}: the new test does.` }]),
  );
  const report = await repo.write({ "csv.test.js": "test(comma);\n" }).review();
  expect(report).toMatchObject({
    verdict: "pass",
    coverage: "judged 1 of 2 files, those changed since the last review",
    earlier: [{ id, outcome: "fixed", reason: "the new test does." }],
  });
  expect(server.requests[0].text).toContain("test(comma)");
  expect(server.requests[0].text).not.toContain("toRow");
  expect(Object.keys((await repo.evidence()).hashes.files)).toEqual(["csv.test.js", "src/csv.js"]);
});

test.each([
  ["--force, and the model calls it mended", {}, { force: true }, (id) => [{ tag: "strength", text: `${id}: fine.` }]],
  ["another model", {}, { model: "claude-haiku-5-5" }, () => []],
  ["an edit elsewhere, and the model is silent", { "README.md": "Hi.\n" }, {}, () => []],
  ["moved code, and the model is silent", { "src/csv.js": `// Rows.\n${CSV}` }, {}, () => []],
  [
    "an edit, and the model calls it a nit",
    { "README.md": "Hi.\n" },
    {},
    (id) => [{ tag: "nit", text: `${id}: minor.` }],
  ],
  [
    "a rewording, and the model says so",
    { "src/csv.js": MENDED_CSV },
    {},
    (id) => [{ tag: "blocker", text: `${id}: quote is undefined.` }],
  ],
  [
    "an edit, and the model raises it anew",
    { "README.md": "Hi.\n" },
    {},
    () => [{ ...BLOCKER, text: "In other words." }],
  ],
])("running again is no way out: %s", async (_name, files, options, answer) => {
  const { repo, id } = await reviewed([BLOCKER]);
  const server = await useModel([submitReview(answer(id))]);
  const report = await repo.write(files).review(options);
  expect(report).toMatchObject({
    verdict: "needs-changes",
    findings: [{ id, code: "BLOCKER" }],
    earlier: [{ id, outcome: "open" }],
  });
  expect(server.requests.some(isSecondLook)).toBe(false);
});

test("a model that passes over a blocker is asked once", async () => {
  const { repo, id } = await reviewed([ABSENT]);
  const server = await useModel([submitReview(), submitReview([{ tag: "strength", text: `${id}: tested.` }])]);
  expect((await repo.write({ "csv.test.js": "test();\n" }).review()).verdict).toBe("pass");
  expect(server.requests[1].results[0].text).toContain(`Say what became of open blocker ${id}`);
});

test("a blocker whose code is gone closes if it is not raised again, but not where the file was only renamed", async () => {
  const { repo, id } = await reviewed([BLOCKER]);
  await useModel([submitReview()]);
  repo.remove("src/csv.js");
  expect((await repo.write({ "src/rows.js": CSV }).review()).findings).toMatchObject([
    { id, file: "src/rows.js", line: 3 },
  ]);
  expect(await repo.write({ "src/rows.js": MENDED_CSV }).review()).toMatchObject({
    verdict: "pass",
    earlier: [{ id, outcome: "gone" }],
  });
});

test("taking the key away is no way out, however often rules runs", async () => {
  const options = { pass: "code-health", summary: CLEAN };
  const { repo, id } = await reviewed([BLOCKER], options);
  for (const text of ["one", "two"]) {
    expect((await repo.write({ "README.md": text }).review({ ...options, reviewer: "rules" })).findings).toMatchObject([
      { id },
    ]);
  }
});

test("a model may overrule rules, whose blockers only repeat the tool", async () => {
  const options = { pass: "code-health", summary: "eslint: 1 finding(s); top rules: semi" };
  const repo = invoices();
  expect((await repo.review(options)).verdict).toBe("needs-changes");
  await useModel([submitReview()]);
  expect((await repo.review(options)).verdict).toBe("pass");
});

test("mending a nit breeds no new ones, keeps the others, and can still be blocked", async () => {
  const kept = { tag: "nit", file: "src/csv.js", line: 1, quote: "function toRow", text: "Name it toCsvRow." };
  const { repo } = await reviewed([NIT, kept]);
  await useModel([submitReview([{ ...BLOCKER, tag: "nit" }])]);
  const report = await repo.write({ "src/csv.js": `\n${CSV.replace("map(String)", "map(text)")}` }).review();
  expect(report).toMatchObject({
    findings: [{ message: kept.text, line: 2 }],
    notices: [expect.stringContaining("Left out 1 new nit")],
  });
  await useModel([submitReview([BLOCKER])]);
  expect((await repo.write({ "src/csv.js": CSV }).review()).verdict).toBe("needs-changes");
});

test("a waived blocker keeps its id through a re-review, so the gate still clears", async () => {
  const { repo, id } = await reviewed([BLOCKER], {}, invoices({ ".jig/config.yaml": "gate:\n  passes: [craft]\n" }));
  expect((await repo.run("workflow", ["waive", id, "--reason", "Fields are numbers."])).code).toBe(0);
  await useModel([submitReview([{ ...BLOCKER, text: "In other words." }])]);
  expect((await repo.write({ "README.md": "Hi.\n" }).review()).findings).toMatchObject([{ id, waived: true }]);
  expect((await repo.run("review", ["all"])).code).toBe(0);
  expect((await repo.run("workflow", ["transition", "REVIEWED"])).code).toBe(0);
});

test("a nit that the re-review calls mended is dropped, though its code is still there", async () => {
  const { repo, id } = await reviewed([NIT]);
  await useModel([submitReview([{ tag: "strength", text: `${id}: the comment explains it.` }])]);
  expect((await repo.write({ "src/csv.js": `// No field is null.\n${CSV}` }).review()).findings).toEqual([]);
});

test("a waiver of a blocker from rules holds when rules runs again", async () => {
  const options = {
    pass: "code-health",
    summary: "eslint: 1 finding(s); top rules: semi\n  src/csv.js:3 semi Missing.",
  };
  const repo = invoices();
  const [{ id }] = (await repo.review(options)).findings;
  await repo.run("workflow", ["waive", id, "--reason", "A false alarm."]);
  expect((await repo.write({ "README.md": "Hi.\n" }).review(options)).findings).toMatchObject([{ id, waived: true }]);
});

test("with no slice, the blockers of a change from another base are not this one's", async () => {
  const { repo } = await reviewed([ABSENT], { out: ".jig/reviews/own.md", base: "HEAD" });
  await useModel([submitReview()]);
  const again = () => repo.review({ out: ".jig/reviews/own.md", base: "HEAD", force: true });
  expect((await again()).verdict).toBe("needs-changes");
  repo.commit();
  repo.write({ "other.js": "x\n" });
  expect((await again()).verdict).toBe("pass");
});

test.each([
  ["pass", "pass"],
  ["needs-changes", "needs-changes"],
])("after the Python jig's %s with a blocker bullet, a silent re-review is %s", async (verdict, expected) => {
  const matter = `slice: 012-02\npass: craft\nverdict: ${verdict}\nreviewer: r\nreviewed_at: 2026-03-04T09:15:00Z\nprompt_source: p`;
  const repo = invoices();
  repo.write({ [repo.evidenceFile()]: `---\n${matter}\n---\n\n- [blocker][impl] src/csv.js:3 — commas\n` });
  await useModel([submitReview()]);
  expect((await repo.review()).verdict).toBe(expected);
});

test("a waived blocker about something absent is asked about when an edit ends its waiver", async () => {
  const { repo, id } = await reviewed([ABSENT]);
  await repo.run("workflow", ["waive", id, "--reason", "The test comes later."]);
  await useModel((request) =>
    submitReview(listedIds(request).map((id) => ({ tag: "strength", text: `${id}: tested.` }))),
  );
  const report = await repo.write({ "src/csv.test.js": "// A comma.\n" }).review();
  expect(report).toMatchObject({ verdict: "pass", earlier: [{ id, outcome: "fixed" }] });
});

const TWICE = { "src/csv.js": CSV + CSV.replace("toRow", "toHeader") };
const SECOND = { ...BLOCKER, line: 7, text: "A comma splits a heading." };

test("a waiver covers its own blocker, and no new one on another copy of the quoted line", async () => {
  const { repo, id } = await reviewed([BLOCKER], {}, invoices().write(TWICE));
  expect((await repo.run("workflow", ["waive", id, "--reason", "They are numbers."])).code).toBe(0);
  await useModel([submitReview([{ ...BLOCKER, text: "In other words." }, SECOND])]);
  const { findings } = await repo.review({ force: true, secondLook: false });
  expect(findings.map(({ line, waived }) => [line, Boolean(waived)]).sort()).toEqual([
    [3, true],
    [7, false],
  ]);
  const { stdout } = await repo.run("workflow", ["transition", SLICE, "REVIEWED", "--json"]);
  expect(JSON.parse(stdout).findings.filter(({ code }) => code === "BLOCKER")).toMatchObject([{ line: 7 }]);
});

test("a new blocker on another copy of an open one's line is a blocker of its own", async () => {
  const { repo } = await reviewed([BLOCKER], {}, invoices().write(TWICE));
  await useModel([submitReview([SECOND])]);
  const { findings } = await repo.review({ force: true, secondLook: false });
  expect(findings.map(({ line }) => line)).toEqual([3, 7]);
});

test("of two blockers on one line, repeating one by its id does not hold the other open", async () => {
  const { repo } = await reviewed([BLOCKER, { ...BLOCKER, text: "No line end." }]);
  const [a, b] = (await repo.evidence()).findings.map(({ id }) => id);
  await useModel([
    submitReview([
      { tag: "strength", text: `${a}: quoted above.` },
      { ...BLOCKER, text: `${b}: still none.` },
    ]),
  ]);
  expect((await repo.write({ "src/csv.js": CSV.replace("String", "quote") }).review()).earlier).toMatchObject([
    { id: a, outcome: "fixed" },
    { id: b, outcome: "open" },
  ]);
});
