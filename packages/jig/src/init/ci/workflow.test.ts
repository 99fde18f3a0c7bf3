import { exec, modelServer, needs, project, repository, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { adder, BROKEN, FIXED } from "../../hook/adder.fixture.ts";

async function workflowOf(repo, ...args) {
  const { code, stderr } = await repo.run("jig", ["init", ...args]);
  expect(code, stderr).toBe(0);
  return parse(repo.read(".github/workflows/jig.yml"));
}

const isCheckout = ({ uses }) => uses?.startsWith("actions/checkout@");

/** What the first job does between the checkout and the gate, one line a step. */
function installs({ jobs: { tools } }) {
  return tools.steps
    .slice(tools.steps.findIndex(isCheckout) + 1, -2)
    .map((step) => step.uses?.split("@")[0] ?? [step["working-directory"], step.run].filter(Boolean).join(": "));
}

const PYPROJECT = `[project]
name = "a"
optional-dependencies = { test = ["pytest"], gpu = ["big"] }
[dependency-groups]
lint = ["ruff"]
docs = ["sphinx"]
`;
const VENV = "python -m venv --upgrade-deps .venv\n.venv/bin/pip install";
const PYTHON = "actions/setup-python";

const PROJECTS = [
  [{ "package.json": "{}" }, ["npm install --no-package-lock"]],
  [{ "package.json": "{}", "pnpm-lock.yaml": "" }, ["corepack enable\npnpm install --frozen-lockfile"]],
  [{ "package.json": "{}", "yarn.lock": "" }, ["corepack enable\nyarn install --frozen-lockfile"]],
  [
    { "package.json": '{"packageManager":"yarn@4.1.0"}', "yarn.lock": "", ".yarnrc.yml": "", "package-lock.json": "" },
    ["corepack enable\nyarn install --immutable"],
  ],
  [{ "package.json": "{}", "bun.lock": "" }, ["oven-sh/setup-bun", "bun install --frozen-lockfile"]],
  [
    { "pyproject.toml": PYPROJECT, "uv.lock": "", ".python-version": "3.12" },
    [PYTHON, "astral-sh/setup-uv", "uv sync --locked --extra test --group lint"],
  ],
  [
    { "pyproject.toml": "[tool.poetry.group.test.dependencies]\n" },
    [PYTHON, "pipx install poetry\nPOETRY_VIRTUALENVS_IN_PROJECT=true poetry install --with test"],
  ],
  [{ "pyproject.toml": PYPROJECT }, [PYTHON, `${VENV} --editable '.[test]' --group lint`]],
  [
    { "requirements.txt": "", "requirements/dev.txt": "", "requirements-docs.txt": "" },
    [PYTHON, `${VENV} --requirement requirements.txt --requirement requirements/dev.txt`],
  ],
  [
    { "go.mod": "", ".golangci.yml": 'version: "2"\n' },
    ["actions/setup-go", expect.stringMatching(/^go mod download\n.*golangci-lint\/v2\//)],
  ],
  [
    { "Cargo.toml": "", "rust-toolchain.toml": "", "crates/a/Cargo.toml": "" },
    ["rustup toolchain install\nrustup component add clippy"],
  ],
  [
    {
      "my web/package.json": "{}",
      "my web/package-lock.json": "{}",
      "my web/packages/a/package.json": "{}",
      "api/go.mod": "",
      "api/testdata/Cargo.toml": "",
      "docs/requirements.txt": "",
    },
    ["actions/setup-go", "my web: npm ci", "api: go mod download"],
  ],
  [{ "notes.txt": "" }, []],
];

test.each(PROJECTS)("%j is installed", async (files, expected) => {
  expect(installs(await workflowOf(project(files)))).toEqual(expected);
});

test("a member of a workspace is installed from the workspace", async () => {
  const repo = repository({ "package.json": "{}", "package-lock.json": "{}", "app/package.json": "{}", "go.mod": "" });
  expect(installs(await workflowOf(repo, "app"))).toEqual([".: npm ci"]);
});

needs("actionlint", "shellcheck")("actionlint accepts the workflow of every kind of project", async () => {
  const all = repository();
  for (const [index, [files]] of PROJECTS.entries()) {
    for (const [file, text] of Object.entries(files)) all.write({ [`p${index}/${file}`]: text });
  }
  expect(installs(await workflowOf(all)).length).toBeGreaterThan(PROJECTS.length);
  expect(await exec("actionlint", [], { cwd: all.root })).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("it runs once for a pull request, a merge group and a push to the default branch", async () => {
  const repo = repository();
  repo.git("branch", "--move", "trunk");
  repo.git("switch", "--quiet", "--create", "topic");
  expect((await workflowOf(repo)).on).toEqual({ pull_request: null, merge_group: null, push: { branches: ["trunk"] } });
});

test("the key is in one step, of a job that installs jig before it has the branch and runs nothing else", async () => {
  const repo = repository({ "package.json": "{}" });
  const { tools, gate } = (await workflowOf(repo)).jobs;
  expect(JSON.stringify([tools, gate.steps.slice(0, -1)])).not.toMatch(/secrets|ANTHROPIC/);
  expect(repo.read(".github/workflows/jig.yml")).not.toContain("github.event");
  expect(gate).toMatchObject({ needs: "tools", if: "always()" });
  const checkout = gate.steps.findIndex(isCheckout);
  expect(gate.steps[checkout].with).toEqual({ "fetch-depth": 0, "persist-credentials": false });
  expect(gate.steps.slice(checkout).flatMap(({ run }) => run ?? [])).toEqual([
    expect.stringMatching(/^jig gate --reports/),
  ]);
  expect(tools.steps.at(-1)).toMatchObject({ if: "always()", with: gate.steps.at(-2).with });
});

test("a name that GitHub would evaluate is refused", async () => {
  const made = project({ "${{ secrets.A }}/package.json": "{}" });
  expect(await made.run("jig", ["init"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/GitHub expression/),
  });
});

test.each([
  [BROKEN, 1],
  [FIXED, 0],
])("the two jobs judge the pull request that adds jig, and only the second writes a summary", async (change, code) => {
  const repo = adder();
  repo.git("switch", "--quiet", "--create", "topic");
  const { tools, gate } = (await workflowOf(repo)).jobs;
  repo.write(change).commit();
  const runner = project({ "event.json": JSON.stringify({ pull_request: { title: "Add `$(up)`", body: null } }) });
  const env = {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_BASE_REF: "main",
    GITHUB_EVENT_PATH: runner.path("event.json"),
    GITHUB_STEP_SUMMARY: runner.path("summary.md"),
    RUNNER_TEMP: runner.root,
  };
  const first = await repo.shell(tools.steps.at(-2).run, { env });
  expect([first.code, runner.exists("summary.md")], first.stdout + first.stderr).toEqual([code, false]);

  const server = await modelServer([submitReview()]);
  const second = await repo.shell(gate.steps.at(-1).run, { env: { ...env, ...server.env } });
  expect([second.code, runner.exists("summary.md")], second.stdout + second.stderr).toEqual([code, true]);
  expect(/^::error /m.test(second.stdout)).toBe(code === 1);
  if (code === 0) expect(server.requests[0].text).toContain("Add `$(up)`");
});
