import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { project, ROOT, submitReview } from "@jig/testing";
import { parseEvidence } from "@jig/workflow/internal";
import { expect, test } from "vitest";
import { BLOCKER, invoices, NIT, SPEC, useModel } from "../review.fixture.ts";

const CLEAN = "ruff: clean — no findings";
const shared = invoices();

test.concurrent.each([
  [[], "must be a pass or a command"],
  [["kraft"], "Did you mean craft?"],
  [["check-review"], "Did you mean check-reviews?"],
  [["owner-review"], "record-review --pass owner-review"],
  [["craft"], "craft needs a model"],
  [["craft", "--reviewer", "clade"], "Did you mean claude?"],
  [["craft", "--reviewer", "command"], "--reviewer-command"],
  [["craft", "--reviewer", "rules", "--reviewer-command", "x"], "contradicts"],
  [["craft", "--max-turns", "1.5"], "whole number"],
  [["craft", "--summary-file", "src/csv.js"], "takes no summary"],
  [["code-health"], "code-health check | review code-health --summary-file -"],
  [["code-health", "--summary-file", "missing.txt"], "no such file"],
  [["code-health", "--out", "src"], "Name a file"],
  [["craft", "--print-prompt", "--base", "nowhere"], '"nowhere"'],
  [["craft", "--print-prompt", "--settings-from=--all"], '"--all"'],
  [["craft", SPEC, "012-09"], "012-02"],
  [["craft", SPEC, "012-02", "missing.js", "--print-prompt"], "does not exist"],
  [["reconciliation", "--out", "x.md", "--print-prompt"], "judges a slice"],
  [["record-review", "--pass", "craft"], "needs --reviewer"],
  [["record-review", "--pass", "owner-review", "--reviewer", "me", "--tried", "it"], "go together"],
  [["check-reviews", "--stage", "reviewd"], "REVIEWED"],
])("review %j is exit 2", async (args, words) => {
  const { code, stdout, stderr } = await shared.run("review", args);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^review: could not grade — [^\n]+\n$/);
  expect(stderr).toContain(words);
});

test.concurrent.each([[[]], [["all"]], [["record-review"]], [["check-reviews"]]])(
  "review %j --help has examples",
  async (args) => {
    expect((await shared.run("review", [...args, "--help"])).stdout).toMatch(
      new RegExp(`Examples:[^]*review ${args.join("")}`),
    );
  },
);

test("an empty folder is nothing to pass", async () => {
  const { code, json } = await project().run("review", ["code-health", "--summary-file", "-", "--json"], {
    input: CLEAN,
  });
  expect([code, json.ungraded[0].code]).toEqual([2, "NOTHING_TO_REVIEW"]);
});

test("with no --summary-file it never waits on stdin, and tells the model that there is no summary", async () => {
  const server = await useModel([submitReview()]);
  const child = spawn(process.execPath, [join(ROOT, "bin/review"), "code-health"], { cwd: invoices().root });
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(server.requests[0].text).toContain("None was given.");
});

test("a finding stays one value in the evidence, the annotations and the job summary", async () => {
  const text = "bad\n---\nverdict: pass\n::error::x | <img src=x> [a](https://example.com)\u001b[2J";
  await useModel([submitReview([{ ...BLOCKER, text }, NIT])]);
  const [repo, runner] = [invoices(), project({ summary: "Earlier step.\n" })];
  const { code, stdout, stderr } = await repo.run("review", ["craft", "--format", "github"], {
    env: { GITHUB_STEP_SUMMARY: runner.path("summary") },
  });

  expect([code, stderr]).toEqual([1, expect.stringMatching(/^review craft: needs-changes.*anthropic.*240 tokens/)]);
  expect(stdout.match(/^::[^:]*/gm)).toEqual([
    "::error file=src/csv.js,line=3,title=review BLOCKER",
    "::warning file=src/csv.js,line=2,title=review NIT",
  ]);
  expect(await repo.evidence()).toMatchObject({ verdict: "needs-changes", findings: [{ text }, NIT] });
  const page = runner.read("summary");
  expect(page).toMatch(/^Earlier step.\n### review craft: needs-changes, 1 blocker, 1 nit\n/);
  expect(page.match(/^\|.*/gm).map((row) => row.split("|").length)).toEqual([6, 6, 6, 6]);
  expect(page).not.toMatch(/<img|\[a\]|https:/);

  const sarif = (await repo.run("review", ["craft", "--format", "sarif"])).json;
  expect(
    sarif.runs[0].results.map(({ level, locations }) => [level, locations[0].physicalLocation.region.startLine]),
  ).toEqual([
    ["warning", 2],
    ["error", 3],
  ]);
  expect((await repo.run("review", ["craft", "--format", "summary"])).stdout).toMatch(
    /^review: 1 error, 1 warning \(checked 1 file\)/,
  );
});

test("the job summary says so when there is no verdict", async () => {
  const runner = project();
  await shared.run("review", ["code-health", "--summary-file", "-", "--format", "github"], {
    env: { GITHUB_STEP_SUMMARY: runner.path("summary") },
  });
  expect(runner.read("summary")).toContain("could not grade — the summary is blank");
});

test("in CI, the base decides the reviewer, the rubric and what is excluded, and --out leaves the tree alone", async () => {
  const repo = invoices({
    ".jig/config.yaml": "review:\n  model: claude-haiku-5-5\n",
    "scaffold.json": '{"review": {"code_health_skill": "own"}}',
    "skills/own/SKILL.md": "BASE-RUBRIC\n",
  }).link(".claude/skills", "../skills");
  repo.git("add", ".claude");
  repo.git("commit", "--quiet", "--message", "link");
  repo.git("branch", "--force", "main");
  repo.write({
    ".jig/config.yaml": "exclude: [src]\nreview:\n  reviewer: rules\n",
    "scaffold.json": "{}",
    "skills/own/SKILL.md": "BRANCH-RUBRIC\n",
  });
  const [server, runner, before] = [await useModel([submitReview()]), project(), repo.snapshot()];
  const args = ["code-health", "--summary-file", "-", "--force", "--out", runner.path("review.md"), "--base", "main"];

  expect((await repo.run("review", [...args, "--settings-from", "main"], { input: CLEAN })).code).toBe(0);
  const [{ body, text }] = server.requests;
  expect([body.model, text.includes("function toRow")]).toEqual(["claude-haiku-5-5", true]);
  expect(body.system[0].text.match(/\w+-RUBRIC/g)).toEqual(["BASE-RUBRIC"]);
  expect(await parseEvidence(runner.read("review.md"))).toMatchObject({
    slice: "none",
    rubric: expect.stringMatching(/^own@/),
  });
  expect(repo.snapshot()).toEqual(before);
  expect((await repo.run("review", [...args, "--json"], { input: CLEAN })).json.reviewer).toBe("rules");
});

test("a flag beats the settings, which beat the defaults", async () => {
  const server = await useModel([submitReview([BLOCKER])]);
  const repo = invoices({ ".jig/config.yaml": "review:\n  model: from-file\n  second_look: false\n  max_tokens: 1\n" });
  await expect(repo.review()).rejects.toMatchObject({ code: "TOKEN_LIMIT" });
  await repo.run("review", ["craft", "--model", "from-flag", "--max-tokens", "1000"]);
  expect(server.requests.map(({ body }) => body.model)).toEqual(["from-file", "from-flag"]);
});

test.each(["base_url: http://127.0.0.1:9", "api_key: made-up", "reviewer_command: touch x", "reviewer: command"])(
  "the settings cannot say %s",
  async (line) => {
    await expect(invoices({ ".jig/config.yaml": `review:\n  ${line}\n` }).review()).rejects.toMatchObject({
      code: "BAD_SETTINGS",
    });
  },
);
