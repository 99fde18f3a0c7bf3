import { needs, project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { findTools } from "../index.ts";
import { check, eslintSettings, install, NODE, nodeProject, PYTHON, RUFF_SETTINGS, stub } from "../projects.fixture.ts";
import { selectProjects } from "./select.ts";
import { readTree } from "./tree.ts";

/** What is selected among empty files with these names, or the code of the refusal. */
async function selected(names, choice = {}) {
  const { root } = project({ ".gitignore": "ignored/\n", ...Object.fromEntries(names.split(" ").map((n) => [n, ""])) });
  return selectProjects(await readTree(root, { root, settings: {} }), choice).then(
    ({ projects }) => projects.map(({ path, ecosystem }) => `${ecosystem.name}:${path}`).join(" "),
    (error) => error.code,
  );
}

test.each([
  ["pyproject.toml", "python:."],
  ["a.py", "python:."],
  ["src/pkg/a.py", "python:."],
  ["api/pyproject.toml api/a.py", "python:."],
  ["package.json node_modules/x/a.py ignored/b.py ignored/c.py", "node:."],
  ["package.json env/pyvenv.cfg env/a.py env/b.py", "node:."],
  ["package.json scripts/helper.py", "node:."],
  ["pyproject.toml docs/package.json docs/a.js", "python:."],
  ["go.mod", "go:."],
  ["Cargo.toml", "rust:."],
  ["package.json pyproject.toml", "MIXED_ECOSYSTEMS"],
  ["package.json app.py", "MIXED_ECOSYSTEMS"],
  ["package.json api/pyproject.toml api/a.py", "MIXED_ECOSYSTEMS"],
  ["web/package.json api/pyproject.toml", "MIXED_ECOSYSTEMS"],
  ["web/package.json", "NESTED_PROJECTS"],
  ["README.md a.js vendor/x/package.json", "NO_ECOSYSTEM"],
  [".jig/lint-command go.mod", "go:."],
])("%s is %s", async (names, expected) => {
  expect(await selected(names)).toBe(expected);
});

test.each([
  ["package.json a.js pyproject.toml a.py", { ecosystem: "python" }, "python:."],
  ["web/package.json web/a.js api/pyproject.toml", { ecosystem: "node" }, "node:web"],
  ["package.json a.js pyproject.toml a.py", { all: true }, "python:. node:."],
  ["package.json a/package.json a/a.js b/go.mod b/b.go", { all: true }, "node:a go:b"],
  ["tool.py api/pyproject.toml api/a.py", { all: true }, "python:. python:api"],
  ["go.mod a.go testdata/x/go.mod testdata/x/x.go", { all: true }, "go:."],
])("%s with %j is %s", async (names, choice, expected) => {
  expect(await selected(names, choice)).toBe(expected);
});

describe.concurrent("several projects", () => {
  const WEB = { "web/package.json": NODE["package.json"], "web/eslint.config.js": eslintSettings(), "web/a.js": "" };
  const API = { "api/pyproject.toml": RUFF_SETTINGS, "api/a.py": "import os\n" };

  test("a mixed target names its ecosystems and the flags", async () => {
    const { stderr, code } = await check(project({ ...WEB, ...API }));
    expect([code, stderr]).toEqual([2, expect.stringMatching(/node, python.*--all.*--ecosystem/)]);
  });

  needs("ruff")("--all names a project that has no source file as skipped", async () => {
    const { code, lines } = await check(project({ "web/package.json": "{}", ...API, "api/a.py": "" }), { all: true });
    expect([code, lines]).toEqual([0, expect.arrayContaining(["[web] eslint: skipped (no file to lint)"])]);
  });

  needs("ruff")("--all lists a clean project and a dirty one", async () => {
    const { code, lines } = await check(install(project({ ...WEB, ...API }), "eslint"), { all: true });
    expect(code).toBe(1);
    expect(lines).toEqual([
      "projects: 2, 1 failing; 1 error(s), 0 warning(s) in 3 files",
      "[api] ruff: 1 finding(s); top rules: F401",
      "  checked 1 file",
      "  api/a.py:1 F401 `os` imported but unused",
      "[web] eslint: clean — no findings",
      "  checked 2 files",
    ]);
  });

  needs("ruff")("counts no file twice, and names a package that the workspace ignores", async () => {
    const made = nodeProject({
      "eslint.config.js": 'export default [{ ignores: ["demo/"] }, { rules: { "no-debugger": 2 } }];',
      "app.js": "debugger;\n",
      "libs/[a]/package.json": "{}",
      "libs/[a]/a.js": "debugger;\n",
      "demo/package.json": "{}",
      "demo/a.js": "debugger;\n",
      ...PYTHON,
      ...API,
    });
    const { found, report, text, code } = await check(made, { all: true });
    expect(found).toEqual(["api/a.py:1 F401", "app.js:1 no-debugger", "libs/[a]/a.js:1 no-debugger"]);
    expect([code, report.checked]).toEqual([1, { projects: 4, files: 5 }]);
    expect(text).toContain("[demo] eslint: skipped (no file to lint)");
  });

  needs("ruff").each([
    ["import os\n", 1],
    ["x = 1\n", 2],
  ])("names a project that could not be graded beside the others", async (source, expected) => {
    const made = project({ ...API, "api/a.py": source, "bad/pyproject.toml": "[tool.ruff", "bad/b.py": "" });
    const { code, lines, report } = await check(made, { all: true });
    expect([code, report.ungraded]).toMatchObject([expected, [{ code: "LINTER_BROKE", file: "bad" }]]);
    expect(lines[0]).toContain("could not grade — in bad, ruff exited 2");
    expect(lines[2]).toMatch(/^\[api\] ruff: /);
  });

  needs("ruff")("lets a nested override answer for its folder", async () => {
    const made = project({ ...PYTHON, "old/.jig/lint-command": "test -f a.py\n", "old/a.py": "import os\n" });
    const { code, report } = await check(made, { all: true });
    expect([code, report.projects.map(({ linter }) => linter)]).toEqual([0, ["ruff", "test"]]);
  });

  needs("ruff")("without --all, says what it left out", async () => {
    const { text } = await check(project({ ...PYTHON, ...WEB }));
    expect(text).toContain("not checked: node in web; --all checks every project");
  });

  needs("ruff")("passes over what the settings exclude, projects included", async () => {
    const made = project({ ...PYTHON, ...API, ...WEB, ".jig/config.yaml": "exclude: [api, web]\n" });
    expect((await check(made, { all: true })).text).toBe("ruff: clean — no findings\n  checked 1 file");
  });

  test("checks a folder of a larger project", async () => {
    const made = nodeProject({ "app.js": "debugger;\n", "libs/a/a.js": "\ndebugger;\n" }, repository);
    expect((await check(made, { target: "libs/a" })).found).toEqual(["a.js:2 no-debugger"]);
  });

  needs("ruff").each([
    ["scripts/helper.py", {}, ["a.js:1 no-debugger"], ["python"]],
    ["scripts/helper.py", { all: true }, ["a.js:1 no-debugger"], []],
    ["pyproject.toml", {}, [], ["node"]],
  ])("does not lose that folder's code beside %s, with %j", async (other, options, expected, left) => {
    const made = nodeProject(
      { "libs/a/a.js": "debugger;\n", "libs/a/x/y/z.py": "", [`libs/a/${other}`]: "" },
      repository,
    );
    const { found, report } = await check(made, { target: "libs/a", ...options });
    expect([found, report.unchecked.map(({ ecosystem }) => ecosystem)]).toEqual([expected, left]);
  });
});

test("findTools says how each tool is reached, and runs none", async () => {
  const made = project({ ...NODE, "tsconfig.json": "{}", "node_modules/.bin/eslint": stub('touch "$0.ran"') });
  const tools = await findTools(made.root);
  expect(tools.map(({ role, name }) => `${role} ${name}`)).toEqual([
    "linter eslint",
    "probe complexity",
    "probe prettier",
    "probe tsc",
    "probe duplication",
  ]);
  expect(tools[0]).toMatchObject({ projects: ["."], found: { label: "eslint", via: "project", downloads: false } });
  expect(made.exists("node_modules/.bin/eslint.ran")).toBe(false);
  expect(await findTools(project().root)).toEqual([]);
});
