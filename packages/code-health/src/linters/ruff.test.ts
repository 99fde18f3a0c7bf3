import { needs, project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { check, PYTHON, RUFF_SETTINGS, stub } from "../projects.fixture.ts";

const withRuff = needs("ruff");

describe.concurrent("ruff", () => {
  withRuff.each(["fix = true", "fix-only = true"])("changes nothing under %s", async (setting) => {
    const made = project({ "pyproject.toml": `[tool.ruff]\n${setting}\n${RUFF_SETTINGS}`, "app.py": "import os\n" });
    const before = made.snapshot();
    expect(await check(made)).toMatchObject({ code: 1, found: ["app.py:1 F401"] });
    expect(made.snapshot()).toEqual(before);
  });

  withRuff("gives ruff's own reason for broken settings", async () => {
    const { code, stderr } = await check(project({ ...PYTHON, "pyproject.toml": "[tool.ruff]\nno-such-key = 1\n" }));
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^[^\n]*pyproject\.toml[^\n]*no-such-key[^\n]*$/)]);
  });

  withRuff("calls a syntax error a finding", async () => {
    const { code, found } = await check(project({ ...PYTHON, "app.py": "def (\n" }));
    expect([code, found[0]]).toEqual([1, "app.py:1 invalid-syntax"]);
  });

  withRuff.each([
    ["there is none", { "pyproject.toml": RUFF_SETTINGS }],
    ["ruff excludes them all", { ...PYTHON, "pyproject.toml": '[tool.ruff]\nexclude = ["*.py"]\n' }],
    ["we exclude them all", { ...PYTHON, ".jig/config.yaml": "exclude: ['*.py']\n" }],
  ])("is not clean having looked at no file: %s", async (_, files) => {
    expect(await check(project(files))).toMatchObject({ code: 2, ungraded: ["NO_FILES"] });
  });

  test.each([
    ["a stack trace", "echo 'Traceback (most recent call last):\n  x\nKeyError: 3' >&2; exit 1", "KeyError: 3"],
    ["nothing", "exit 0", "no report"],
    ["half a report", `printf '[{"code": "F401"'; exit 1`, "no report"],
    ["no finding, and fails", "echo '[]'; exit 1", "no finding"],
    ["its last words", "kill -SEGV $$", "SIGSEGV"],
  ])("prefers the project's own, and does not grade one that prints %s", async (_, script, reason) => {
    const result = await check(project({ ...PYTHON, ".venv/bin/ruff": stub(script), ".venv/pyvenv.cfg": "" }));
    expect(result).toMatchObject({ code: 2, ungraded: ["LINTER_BROKE"], stderr: expect.stringContaining(reason) });
  });

  test("does not grade one that cannot start", async () => {
    const result = await check(project({ ...PYTHON, ".venv/bin/ruff": "#!/no/such/python\n" }));
    expect(result.ungraded).toEqual(["LINTER_NOT_STARTED"]);
  });
});
