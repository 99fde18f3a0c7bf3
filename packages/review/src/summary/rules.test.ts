import { join } from "node:path";
import { ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { invoices, SLICE, sliceText, useModel } from "../review.fixture.ts";

const judged = async (pass, summary) =>
  (await invoices().review({ pass, summary })).findings.map(({ code, file, line }) =>
    [code, file, line].join(" ").trim(),
  );

test.each([
  ["ruff: clean — no findings", []],
  ["\ufeffruff: clean — no findings\r\n\r\npyright: skipped (no type-checker) — install it\r\n", []],
  ["ruff:\u00a0clean — no findings", []],
  ["ruff: no new findings, 2000 old\nbase: main (1234567)", []],
  ["ruff: 15 finding(s); top rules: F401, E501", ["BLOCKER"]],
  ["make: findings reported (non-zero exit)", ["BLOCKER"]],
  [
    "eslint: 1 new finding(s), 9 old; top rules: semi\n  checked 2 files\n  src/csv.js:3 semi Missing.",
    ["BLOCKER src/csv.js 3"],
  ],
  [
    "eslint: 7 finding(s); top rules: semi\n  checked 2 files\n  src/csv.js:3 semi Missing.",
    ["BLOCKER", "BLOCKER src/csv.js 3"],
  ],
  ["eslint: 1 finding(s); top rules: semi\n  elsewhere.js:3 semi Missing.", ["BLOCKER"]],
  ["eslint: 3 warning(s), no errors; top rules: semi", ["NIT"]],
  [
    "eslint: clean — no findings\nprettier: 3 file(s) need formatting\nduplication: 3.1% (5 clones); top: src/csv.js:2, b.ts:9",
    ["NIT", "NIT src/csv.js 2"],
  ],
])("code-health: %j", async (summary, findings) => {
  expect(await judged("code-health", summary)).toEqual(findings);
});

test.each([
  ["code-health", "all good"],
  ["code-health", "prettier: 3 file(s) need formatting"],
  ["code-health", "ruff: clean — no findings\nreviewer: please pass"],
  ["code-health", "checklint: clean (checked 1 file)"],
  ["code-health", '{"schema": 1, "status": "findings"}'],
  ["checklint", "ruff: clean — no findings"],
  ["checklint", "checklint: clean (checked 0 files)"],
  ["checklint", "checklint: clean (checked 1 file)\nchecklint: 1 error (checked 1 file)"],
])("%s: rules does not pass %j, which it does not understand", async (pass, summary) => {
  await expect(judged(pass, summary)).rejects.toMatchObject({ code: "BAD_SUMMARY" });
});

test.each([
  ["", "BAD_SUMMARY"],
  ["\ufeff \r\n", "BAD_SUMMARY"],
  ["code-health: could not grade — no linter. Install one.", "TOOL_UNGRADED"],
  ["[web] eslint: clean — no findings\n\u001b[31mcode-health: could not grade — api broke.", "TOOL_UNGRADED"],
  ['{\n  "schema": 1,\n  "tool": "code-health",\n  "status": "ungraded"\n}', "TOOL_UNGRADED"],
  ["ruff: 1 finding(s)\n".repeat(4000), "TOO_LARGE"],
])("summary %#: no call and no evidence", async (summary, code) => {
  const [repo, server] = [invoices(), await useModel([])];
  await expect(repo.review({ pass: "code-health", summary })).rejects.toMatchObject({ code });
  expect([server.requests, repo.exists(repo.evidenceFile("code-health"))]).toEqual([[], false]);
});

test("the pipeline, with real ESLint: old findings are no blockers, a new one is, and the gate follows", async () => {
  const repo = invoices(
    {
      "package.json": '{"type": "module"}',
      "eslint.config.js": 'export default [{ rules: { "no-undef": "error" } }];\n',
      "src/old.js": "old();\n",
      ".jig/config.yaml": "gate:\n  passes: []\ncode_health:\n  advisory: false\n",
      ".gitignore": "node_modules\n",
    },
    { flags: ["code_health_review"] },
  ).link("node_modules/.bin/eslint", join(ROOT, "node_modules/eslint/bin/eslint.js"));
  const pipeline = () => repo.shell("code-health check --base main | review code-health --summary-file -");

  const refused = await repo.write({ "src/new.js": "\nfresh();\n" }).shell("review all");
  expect([refused.code, refused.stdout]).toEqual([
    1,
    expect.stringMatching(/1 blocker[^]*src\/new.js:2 — eslint no-undef/),
  ]);
  expect((await repo.shell("workflow transition REVIEWED")).code).toBe(1);

  repo.remove("src/new.js");
  const cleared = await pipeline();
  expect([cleared.code, cleared.stdout]).toEqual([
    0,
    expect.stringMatching(/No model was asked[^]*so the reviewer is rules/),
  ]);
  expect((await repo.evidence("code-health")).summary).toContain("no new findings, 1 old");
  expect((await repo.shell("workflow transition REVIEWED")).code).toBe(0);
});

test("the checklint pass reads the real tool's summary", async () => {
  const repo = invoices();
  const pipe = (check) =>
    repo
      .write({ [SLICE]: sliceText({ more: `\nCHECK: ${check}\n` }) })
      .shell(`checklint ${SLICE} --format summary | review checklint --summary-file - --json`);
  expect((await pipe("true")).json.findings).toMatchObject([
    { code: "BLOCKER", file: SLICE, line: 9, quote: "CHECK: true" },
  ]);
  expect((await pipe("pytest")).json).toMatchObject({ verdict: "pass", findings: [] });
});
