import { Checkout } from "@jig/core/internal";
import { MADE_UP_TOKEN, needs, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { NODE, nodeProject, PYTHON, RUFF_SETTINGS, stub } from "../projects.fixture.ts";
import { tool } from "../tool.ts";

const withRuff = needs("ruff");
const STRICT = { code_health: { fail_on: ["suppressions", "settings", "secrets"] } };
const NO_LINTER = { "pyproject.toml": '[project]\nname = "scruffy"\n', "app.py": "x = 1\n" };

async function gate(made, { settings = {}, commandFiles = {}, target = "." } = {}) {
  const root = made.path(target);
  const outcome = await tool.gate({
    root,
    settings: { root, settings },
    change: await new Checkout(root).change("main"),
    commandFiles: new Map(Object.entries(commandFiles)),
  });
  const found = outcome.report?.findings.map(({ severity, code, file }) => `${severity} ${code} ${file}`);
  return { ...outcome, found };
}

describe.concurrent("under jig gate", () => {
  withRuff.each([
    ["drops ruff's only mention", { "pyproject.toml": "[project]\n", "b.py": "print(b)\n" }, "error F821 b.py"],
    [
      "turns it off in a new folder",
      { "new/ruff.toml": 'lint.ignore = ["ALL"]', "new/b.py": "" },
      "error SETTINGS_CHANGED new/ruff.toml",
    ],
    [
      "has a bare suppression in a source folder named build",
      { "src/build/b.py": "import os  # noqa\n" },
      "error NEW_SUPPRESSION src/build/b.py",
    ],
  ])("fails a branch that %s", async (_name, edits, error) => {
    const made = repository({ "pyproject.toml": "[tool.ruff]\nline-length = 100\n", "app.py": "" });
    expect((await gate(made.write(edits), { settings: STRICT })).found).toContain(error);
  });

  test("fails a branch that drops a limit from the lint script", async () => {
    const script = (lint) => ({ "package.json": JSON.stringify({ type: "module", scripts: { lint } }) });
    const made = nodeProject(script("eslint . --max-warnings 3"), repository);
    expect((await gate(made.write(script("eslint . --max-warnings=0")), { settings: STRICT })).found).toEqual([]);
    expect((await gate(made.write(script("eslint .")), { settings: STRICT })).found).toEqual([
      "error SETTINGS_CHANGED package.json",
    ]);
  });

  withRuff("lints each project that the change touches, for what is new", async () => {
    const made = nodeProject(
      {
        "api/pyproject.toml": RUFF_SETTINGS,
        "api/old.py": "import os\n",
        "idle/pyproject.toml": "[tool.ruff\n",
        "idle/a.py": "",
      },
      repository,
    );
    const { found, report } = await gate(made.write({ "api/new.py": "import re\n", "b.js": "debugger;\n" }));
    expect([found, report.ungraded]).toEqual([["error F401 api/new.py", "error no-debugger b.js"], []]);
  });

  test.each([
    ["no linter is set up for python", NO_LINTER, { "app.py": "import os\n" }],
    ["no linter is set up for node", { "package.json": "{}" }, { "a.js": "debugger;\n" }],
    ["no linter is set up: no recognized ecosystem, and no .jig/lint-command", { "a.c": "" }, { "a.c": "int a;" }],
    ["the change has no file that a linter reads", PYTHON, { "README.md": "Hello.\n" }],
    ["the change has no file that a linter reads", { ".jig/lint-command": "false" }, { "a.png": Buffer.from([0, 1]) }],
  ])("is skipped: %s", async (skipped, base, edits) => {
    expect(await gate(repository(base).write(edits), { settings: STRICT })).toMatchObject({ skipped });
  });

  withRuff("takes a dependency on ruff for a choice of it", async () => {
    const made = repository({ ...NO_LINTER, "requirements-dev.txt": "ruff==0.9.0\n" });
    expect((await gate(made.write({ "app.py": "print(y)\n" }))).found).toEqual(["error F821 app.py"]);
  });

  test("finds secrets and suppressions with no linter, by the settings that it is given", async () => {
    const made = repository(NO_LINTER).write({
      "app.py": `import os  # noqa\ntoken = "${MADE_UP_TOKEN}"\n`,
      ".jig/config.yaml": "exclude: [app.py]\nbroken: [",
    });
    const { found, view, report } = await gate(made);
    expect([found, report.status]).toEqual([["warning NEW_SUPPRESSION app.py", "warning SECRET app.py"], "clean"]);
    expect(view.omissions).toEqual([{ code: "NOT_CHECKED", message: "not linted: no linter is set up for python" }]);
    expect((await gate(made, { settings: STRICT })).found).toEqual([
      "error NEW_SUPPRESSION app.py",
      "error SECRET app.py",
    ]);
  });

  test("gives no verdict where a linter is set up and breaks", async () => {
    const made = repository({ ...NODE, "node_modules/.bin/eslint": stub("exit 2") }).write({ "b.js": "" });
    expect((await gate(made)).report).toMatchObject({ status: "ungraded", ungraded: [{ code: "LINTER_BROKE" }] });
  });

  test.each([
    ["replaced", (made) => made.write({ "my app/.jig/lint-command": "true\n" })],
    ["deleted", (made) => made.remove("my app/.jig/lint-command")],
  ])("runs the base's command where it was %s", async (_, edit) => {
    const commandFiles = { "my app/.jig/lint-command": "# Ours.\r\ntest ! -e bad.txt\r\n" };
    const made = repository(commandFiles).write({ "my app/bad.txt": "bad\n" });
    edit(made);
    for (const target of [".", "my app"]) {
      expect((await gate(made, { commandFiles, settings: STRICT, target })).found).toEqual([
        "error NON_ZERO_EXIT undefined",
      ]);
    }
  });

  withRuff("passes over a command that the branch adds, and keeps line numbers out of messages", async () => {
    const made = repository(PYTHON).write({ ".jig/lint-command": "true\n", "app.py": "import os\nimport os\nos\n" });
    const { report } = await gate(made, { commandFiles: { ".jig/lint-command": "" }, settings: STRICT });
    expect(report.findings).toMatchObject([{ code: "F811", message: expect.not.stringMatching(/\d/) }]);
  });

  test("reports a linter's settings that were deleted", async () => {
    const made = repository(NODE);
    made.remove("eslint.config.js");
    expect((await gate(made, { settings: STRICT })).found).toEqual(["error SETTINGS_CHANGED eslint.config.js"]);
  });
});
