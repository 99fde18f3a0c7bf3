import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { example, exec, modelServer, needs, project, ROOT, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

const FAULT = { "src/new.js": "export const same = (a, b) => a == b;\n" };
const SOUND = { "src/new.js": "export const same = (a, b) => a === b;\n" };

const gate = (repo, env = {}, ...args) => exec("bash", [join(ROOT, "ci/gate.sh"), ...args], { cwd: repo.root, env });

/** A pull request against the example, whose main has an old fault, in a shallow clone of its one branch. */
function pullRequest(change, onMain = {}) {
  const origin = example().write(onMain);
  origin.commit();
  origin.git("checkout", "--quiet", "-b", "topic");
  origin.write(change).commit();
  const clone = project();
  clone.git("clone", "--quiet", "--depth=1", `file://${origin.root}`, ".");
  cpSync(origin.path("node_modules"), clone.path("node_modules"), { recursive: true });
  return clone;
}

const onGitHub = (more = {}) => ({ GITHUB_ACTIONS: "true", GITHUB_BASE_REF: "main", ANTHROPIC_API_KEY: "", ...more });

test("a fork's pull request with no key is judged by the rules, and its new fault is annotated", async () => {
  const clone = pullRequest(FAULT);
  const { code, stdout } = await gate(clone, onGitHub());
  expect(stdout).toMatch(/^::error file=src\/new.js,line=1,.*eqeqeq/m);
  expect(stdout).not.toMatch(/^::error file=src\/csv.js/m);
  expect(code).toBe(1);
  expect(clone.git("status", "--short")).toBe("");
});

test("old findings fail no pull request", async () => {
  const result = await gate(pullRequest(SOUND), onGitHub());
  expect(result.code, result.stdout + result.stderr).toBe(0);
});

test("no model lifts a lint error; it is asked under the base's settings, and the linter never sees the key", async () => {
  const server = await modelServer([submitReview([{ tag: "nit", text: "Harmless here." }])]);
  const config =
    'if (process.env.ANTHROPIC_API_KEY) throw new Error("leaked");\nexport default [{ rules: { eqeqeq: "error" } }];\n';
  const clone = pullRequest(
    { ...FAULT, "eslint.config.js": config, ".jig/config.yaml": "review: { model: from-the-branch }\n" },
    { ".jig/config.yaml": "review: { model: from-the-base }\n" },
  );
  const result = await gate(clone, onGitHub(server.env));
  expect(result.code, result.stdout + result.stderr).toBe(1);
  expect(server.requests.map(({ body }) => body.model)).toEqual(["from-the-base"]);
  expect(server.requests[0].text).toContain("eqeqeq");
});

test("a linter that breaks fails the run with 2, and no reviewer is asked", async () => {
  const server = await modelServer([submitReview()]);
  const { code, stderr } = await gate(pullRequest({ "eslint.config.js": "export default [" }), server.env, "main");
  expect(stderr).toContain("code-health: could not grade");
  expect([code, server.requests.length]).toEqual([2, 0]);
});

test("a push is compared with the commit before it, however many commits it brings", async () => {
  const repo = example();
  const before = repo.git("rev-parse", "HEAD");
  repo.write(FAULT).commit();
  expect((await gate(repo)).code).toBe(1);
  repo.write({ "notes.txt": "later\n" }).commit();
  const push = (commit) => ({
    GITHUB_EVENT_PATH: project({ "event.json": JSON.stringify({ before: commit }) }).path("event.json"),
  });
  expect((await gate(repo, push(before))).code).toBe(1);
  expect((await gate(repo, push("0".repeat(40)))).code).toBe(0);
});

test("a merge queue is compared with its base, and a push to a branch with the default branch", async () => {
  const repo = example();
  const base = repo.git("rev-parse", "HEAD");
  repo.git("switch", "--quiet", "--create", "topic");
  const before = repo.write(FAULT).commit();
  repo.write({ "notes.txt": "later\n" }).commit();
  for (const event of [{ merge_group: { base_sha: base } }, { before, ref: "refs/heads/topic" }]) {
    const GITHUB_EVENT_PATH = project({ "event.json": JSON.stringify(event) }).path("event.json");
    expect(await gate(repo, { GITHUB_EVENT_PATH })).toMatchObject({ code: 1, stdout: expect.stringContaining(base) });
  }
});

test("a first commit is checked whole", async () => {
  const repo = example();
  repo.git("checkout", "--quiet", "--orphan", "first");
  repo.commit();
  repo.git("branch", "-M", "main");
  const { code, stdout, stderr } = await gate(repo);
  expect(stdout).toContain("src/csv.js:9");
  expect(code, stderr).toBe(1);
});

test("a status typed by hand fails the run, and so does a fault in the wiki", async () => {
  const repo = example();
  repo.edit(repo.slice, "IN_PROGRESS", "DONE").commit();
  const typed = await gate(repo);
  expect([typed.code, typed.stdout + typed.stderr]).toEqual([1, expect.stringContaining("012-02")]);

  await repo.run("wiki", ["init"]);
  repo
    .write({ "docs/wiki/pages/index.md": `${repo.read("docs/wiki/pages/index.md")}\nIt is simply [gone](gone.md).\n` })
    .commit();
  const decayed = await gate(repo);
  expect([decayed.code, decayed.stdout + decayed.stderr]).toEqual([1, expect.stringContaining("gone.md")]);
});

test("a focused test fails the run where the base asks for test-check, though the branch no longer does", async () => {
  const focused = { "test/new.test.js": 'import test from "node:test";\n\ntest.only("one", () => {});\n' };
  const settings = (tools) => ({
    ".jig/config.yaml": `gate: { tools: [${tools}] }\ncode_health: { advisory: false }\n`,
  });
  const { code, stdout } = await gate(
    pullRequest({ ...focused, ...settings("wiki") }, settings("test-check")),
    onGitHub(),
  );
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^::error file=test\/new.test.js,line=3,.*TEST_FOCUSED/m)]);
  expect((await gate(pullRequest(focused), onGitHub())).code).toBe(0);
});

test("an unknown base is an exit 2", async () => {
  expect(await gate(example(), {}, "nope")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no commit "nope"'),
  });
});

const action = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));

test("the action's steps run the recipe with its default inputs", async () => {
  const clone = pullRequest(FAULT);
  const runner = project();
  const evaluate = (text) =>
    text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) =>
      name === "runner.temp" ? runner.root : action.inputs[name.replace("inputs.", "")].default,
    );
  const codes = [];
  for (const step of action.runs.steps) {
    const env = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluate(value)]));
    codes.push(
      (
        await clone.shell(step.run, {
          env: onGitHub({ ...env, GITHUB_ACTION_PATH: ROOT, GITHUB_STEP_SUMMARY: runner.path("job.md") }),
        })
      ).code,
    );
  }
  expect(codes).toEqual([0, 1]);
  for (const file of ["jig/code-health.txt", "jig/code-health.md", "job.md"])
    expect(runner.read(file)).toContain("eqeqeq");
});

needs("actionlint", "shellcheck")(
  "actionlint accepts the action, its steps and the workflow that jig init writes",
  async () => {
    // actionlint reads an action's metadata, but lints steps only in a workflow. So the steps are put in one, too.
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: "string" }]));
    const job = (steps) => ({ job: { "runs-on": "ubuntu-latest", steps } });
    const repo = example().write({
      "jig/action.yml": readFileSync(join(ROOT, "action.yml")),
      ".github/workflows/steps.yml": JSON.stringify({
        on: { workflow_call: { inputs } },
        jobs: job(action.runs.steps),
      }),
      ".github/workflows/uses.yml": JSON.stringify({
        on: "push",
        jobs: job([{ uses: "./jig", with: { base: "main" } }]),
      }),
    });
    expect((await repo.run("jig", ["init"])).stdout).toContain("created .github/workflows/jig.yml");
    expect(await exec("actionlint", [], { cwd: repo.root })).toEqual({ code: 0, stdout: "", stderr: "" });
  },
);
