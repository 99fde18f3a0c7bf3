import { modelServer, project, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { gate, LINT_FAULT, settings, shop, SILENCED } from "./gate.fixture.ts";

const QUOTE = "export const half = (n) => n / 3;";
const HALF = { "src/half.js": `${QUOTE}\n` };
const BLOCKER = { tag: "blocker", file: "src/half.js", line: 1, quote: QUOTE, text: "It divides by three." };
const linted = (more = "") => shop(settings(`gate: { tools: [code-health]${more} }\nreview: { second_look: false }\n`));

test("a model that approves everything lifts no error of a tool, and is told the intent and the findings", async () => {
  const server = await modelServer([submitReview()]);
  const repo = shop(settings()).write(SILENCED);
  repo.commit("Simplify the total");
  const { code, report } = await gate(repo, ["--intent", project({ why: "Bulk is over." }).path("why")], server.env);
  expect([code, report.reviews.map(({ pass }) => pass)]).toEqual([1, ["craft"]]);
  for (const words of ["Simplify the total", "Bulk is over.", "TEST_SILENCED"])
    expect(server.requests[0].text).toContain(words);
});

test("a blocker blocks, is not asked for twice, and only what changed is reviewed again", async () => {
  const server = await modelServer([submitReview([BLOCKER]), submitReview()]);
  const repo = linted().write({ ...HALF, "src/twice.js": "export const twice = (n) => n * 2;\n" });
  repo.commit("Add half");
  expect((await gate(repo, [], server.env)).errors).toEqual(["review BLOCKER"]);
  expect([(await gate(repo, [], server.env)).code, server.requests.length]).toEqual([1, 1]);
  repo.write({ "src/half.js": QUOTE.replace("3", "2") }).commit("Halve");
  expect((await gate(repo, [], server.env)).code).toBe(0);
  expect(server.requests[1].text).toContain("This is a re-review");
  expect(server.requests[1].text).not.toContain("n * 2");
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("!! node_modules/");
});

test("a blocker that only CI raised can be waived, however CI's next reviewer quotes it", async () => {
  const server = await modelServer([submitReview([BLOCKER]), submitReview([{ ...BLOCKER, quote: "n / 3" }])]);
  const repo = linted().write(HALF);
  const inCi = () => gate(repo, [], { ...server.env, CI: "true" });
  const [id] = (await inCi()).ids;
  expect((await repo.run("jig", ["waive", id, "--reason", "A third is meant."])).code).toBe(0);
  expect(await inCi()).toMatchObject({ code: 0, report: { findings: [{ waived: { reason: "A third is meant." } }] } });
});

test.each([
  ["specs/001-half/spec.md", { "specs/001-half/tasks.md": "- [x] half" }],
  ["openspec/changes/half/specs/math/spec.md", { "openspec/changes/half/tasks.md": "- [x] half" }],
  [".kiro/specs/half/requirements.md", { ".kiro/specs/half/tasks.md": "- [x] half" }],
  [".planning/phases/01-math/01-02-PLAN.md", { ".planning/phases/01-math/01-02-SUMMARY.md": "Done." }],
])("the criteria in %s bring a compliance review", async (file, change) => {
  const server = await modelServer([submitReview()]);
  const repo = linted().write({
    [file]: "Half of ten is five.\n",
    ".planning/phases/01-math/01-03-PLAN.md": "Later work.\n",
  });
  const base = repo.commit();
  const { report } = await gate(repo.write({ ...HALF, ...change }), ["--base", base], server.env);
  expect(report.reviews.map(({ pass }) => pass)).toEqual(["craft", "compliance"]);
  expect(
    server.requests.map(({ text }) => [text.includes("Half of ten is five."), text.includes("Later work.")]),
  ).toEqual([
    [true, false],
    [true, false],
  ]);
});

test("--spec names the criteria, and one with no Markdown is refused", async () => {
  const server = await modelServer([submitReview()]);
  const repo = linted().write(HALF);
  const { report } = await gate(repo, ["--spec", project({ "a/b.md": "Half of ten is five." }).root], server.env);
  expect([report.reviews.length, server.requests[1].text]).toEqual([2, expect.stringContaining("Half of ten")]);
  expect(await gate(repo, ["--spec", "src"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no Markdown"),
  });
});

test("a model that fails is no verdict", async () => {
  const server = await modelServer([{ status: 401, text: "no" }]);
  expect((await gate(linted().write(HALF), [], server.env)).code).toBe(2);
});

test("with no key, gate.require_model is met by a subagent's recorded review, but not in CI", async () => {
  const repo = linted(", require_model: true").write(HALF);
  const record = async (answer) => {
    await repo.run("review", ["craft", "--print-prompt"]);
    return repo.run(
      "review",
      ["record-review", "--pass", "craft", "--reviewer", "jig:reviewer", "--summary-file", "-"],
      { input: answer },
    );
  };
  expect([(await gate(repo)).errors, (await gate(repo, ["--no-review"])).code]).toEqual([["gate NO_MODEL"], 0]);
  await record(
    `VERDICT: needs-changes\n\nREASONING:\nWrong.\n\nSPECIFIC ISSUES:\n- [blocker] src/half.js:1 — It divides by three.\n  > ${QUOTE}\n`,
  );
  expect((await gate(repo)).errors).toEqual(["review BLOCKER"]);
  expect((await gate(repo.write({ "src/more.js": "export const more = 1;\n" }))).errors).toEqual([
    "gate NO_MODEL",
    "review BLOCKER",
  ]);
  repo.write({ "src/half.js": QUOTE.replace("3", "2") });
  await record("VERDICT: pass\n\nREASONING:\nSound.\n");
  expect([(await gate(repo)).code, (await gate(repo, [], { CI: "true" })).errors]).toEqual([0, ["gate NO_MODEL"]]);
});

test("in two jobs, the one with the key runs nothing of the branch, and writes the one summary", async () => {
  const server = await modelServer([submitReview()]);
  const runner = project({
    "event.json": JSON.stringify({ pull_request: { title: "Compare loosely", body: "``` [x](y)" } }),
  });
  const mark = `import fs from "node:fs";\nfs.appendFileSync(${JSON.stringify(runner.path("ran"))}, "x");\n`;
  const repo = linted();
  repo.write({ ...LINT_FAULT, "eslint.config.js": mark + repo.read("eslint.config.js") }).commit();
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_BASE_REF: "main",
    GITHUB_EVENT_PATH: runner.path("event.json"),
    GITHUB_STEP_SUMMARY: runner.path("job.md"),
  };
  const first = await gate(repo, ["--no-review", "--out", runner.path("out")], { ...env, ...server.env });
  expect([first.code, server.requests.length, runner.exists("job.md")]).toEqual([1, 0, false]);
  runner.remove("ran");
  const second = await gate(repo, ["--reports", runner.path("out")], { ...env, ...server.env });
  expect([second.code, second.ids, runner.exists("ran")]).toEqual([1, first.ids, false]);
  expect(server.requests[0].text).toContain("Compare loosely");
  expect(runner.read("job.md")).toMatch(/^### jig gate\n\n```text\njig gate: fail[^]*eqeqeq[^]*review craft/);

  const refusal = async (folder) => (await gate(repo, ["--reports", folder], env)).report.ungraded[0].cause;
  expect(await refusal(runner.path("none"))).toContain("does not exist");
  expect(await refusal(project({ "reports.json": "{}" }).root)).toContain("is damaged");
  repo.write(HALF).commit();
  expect(await refusal(runner.path("out"))).toContain("was made for a different change");
});
