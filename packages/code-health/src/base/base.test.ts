import { needs, pathWithOnly, project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { check, CLONE, eslintSettings, NODE, nodeProject, PYTHON, RUFF_SETTINGS, stub } from "../projects.fixture.ts";

const withRuff = needs("ruff");
const since = (made, options = {}) => check(made, { base: "main", ...options });
const faulty = (name) => `def ${name}(a):\n    return a == None\n\n\n`;
const many = (prefix, count) => Array.from({ length: count }, (_, i) => faulty(`${prefix}_${i}`));

describe.concurrent("--base", () => {
  withRuff("finds the one new finding among 2,000 that moved, and leaves tree and git alone", async () => {
    const [a, b] = [many("a", 1000), many("b", 1000)];
    const made = repository({ ...PYTHON, "a.py": a.join(""), "b.py": b.join("") });
    made.git("switch", "--quiet", "--create", "work");
    made.remove("a.py");
    made.write({ "pkg/ré named.py": `"""Moved."""\n${[...a.slice(300), ...a.slice(0, 300)].join("")}` }).commit();
    made.write({ "b.py": b.slice(100).join(""), "c.py": b.slice(0, 100).join(""), "app.py": "import os\n" });
    const before = made.snapshot();
    const { code, stdout } = await made.run("code-health", ["check", "--base", "main", "--no-advisory"]);
    expect([code, ...stdout.split("\n")]).toEqual([
      1,
      "ruff: 1 new finding(s), 2000 old; top rules: F401",
      "  checked 4 files",
      "  app.py:1 F401 `os` imported but unused",
      "measured, nothing in the change: suppressions, settings, secrets",
      `base: main (${made.git("rev-parse", "--short=7", "main")})`,
      "",
    ]);
    expect(made.snapshot()).toEqual(before);
  });

  withRuff.each([
    ["an import made unused", "import os\nprint(os)\n", "import os\n", ["app.py:1 F401"]],
    [
      "a second copy above the first",
      `x = 1\n${faulty("f")}`,
      `${faulty("g")}x = 1\n${faulty("f")}`,
      ["app.py:2 E711"],
    ],
    ["one import swapped for another", "import os\n", "import re\n", ["app.py:1 F401"]],
    ["one mended and one made", "a = id == None\nb = 1\nc = 1\n", "a = 1\nb = 1\nc = b == None\n", ["app.py:3 E711"]],
    ["a renamed variable", faulty("f"), faulty("f").replaceAll(/\ba\b/g, "value"), []],
    ["a new indent", faulty("f"), `class A:\n${faulty("f").replace(/^(?=.)/gm, "    ")}`, []],
    ["new line ends", faulty("f"), `\ufeff${faulty("f").replaceAll("\n", "\r\n")}`, []],
    ["a line number in the message", "import os\nimport os\nos\n", "\n\nimport os\nimport os\nos\n", []],
  ])("judges %s", async (_, before, after, expected) => {
    const { found, code } = await since(repository({ ...PYTHON, "app.py": before }).write({ "app.py": after }));
    expect([found, code]).toEqual([expected, expected.length]);
  });

  withRuff("calls a fault new that was mended in one file and made in another, or copied there", async () => {
    const made = repository({ ...PYTHON, "a.py": "import os\nA = 1\n", "b.py": "B = 1\n", "c.py": faulty("f") });
    made.write({ "a.py": "A = 1\n", "b.py": "import os\nB = 1\n", "d.py": faulty("f") });
    expect((await since(made)).found).toEqual(["b.py:1 F401", "d.py:2 E711"]);
  });

  withRuff("compares with where the branch left the base, in a target below the top", async () => {
    const made = repository({ "api/pyproject.toml": RUFF_SETTINGS, "api/a.py": "import os\n" });
    made.git("branch", "work");
    made.write({ "api/a.py": "" }).commit();
    made.git("switch", "--quiet", "work");
    made.write({ "api/b.py": "import re\n" });
    const { found, report } = await since(made, { target: "api" });
    expect([found, report.base.old]).toMatchObject([["b.py:1 F401"], [{ file: "a.py", code: "F401" }]]);
  });

  withRuff("copes with a project that is new, and one that was renamed", async () => {
    const made = repository({ "api/pyproject.toml": RUFF_SETTINGS, "api/a.py": "import os\n" });
    made.git("mv", "api", "server");
    made.write({ "jobs/pyproject.toml": RUFF_SETTINGS, "jobs/b.py": "import re\n" });
    const { found, text } = await since(made, { all: true });
    expect([found, text]).toEqual([
      ["jobs/b.py:1 F401"],
      expect.stringContaining("[server] ruff: no new findings, 1 old"),
    ]);
  });

  withRuff.each([
    ["broken", "[tool.ruff\n"],
    ["looser", '[tool.ruff.lint]\nselect = ["F"]\n'],
  ])("does not blame the change for old code where the base's settings are %s", async (_, settings) => {
    const made = repository({ "pyproject.toml": settings, "a.py": faulty("f") });
    const { found, text } = await since(made.write({ "pyproject.toml": RUFF_SETTINGS, "b.py": "import re\n" }));
    expect(found).toEqual(["b.py:1 F401"]);
    expect(text).toContain("settings: 1 linter settings file(s) changed: pyproject.toml");
  });

  test("lets a branch bring ESLint in, with a config of two files, and does not gate on ignored files", async () => {
    const made = nodeProject({ "app.js": "debugger;\n", ".gitignore": "node_modules\nout\n" }, repository);
    made.remove("eslint.config.js");
    made.commit();
    made.write({
      "eslint.config.js": 'export { default } from "./rules.js";',
      "rules.js": eslintSettings(),
      "out/bundle.js": "debugger;\n",
      "b.js": "console.log(1);\n",
    });
    const { code, lines } = await since(made);
    expect([code, lines[0]]).toEqual([0, "eslint: 1 new warning(s), no new errors, 2 old; top rules: no-console"]);
  });

  withRuff("leaves alone the settings in a vendor folder that git neither tracks nor ignores", async () => {
    const made = repository({ ...PYTHON, "app.py": "import os\n" });
    made.write({ "vendor/x/.golangci.yml": "# see notes.txt\n", "vendor/x/notes.txt": "", "b.py": "import re\n" });
    const before = made.snapshot();
    expect((await since(made)).found).toEqual(["b.py:1 F401"]);
    expect(made.snapshot()).toEqual(before);
  });

  test("does not guess where the base cannot be linted", async () => {
    const report = '[{"filePath": "app.js", "messages": [{"ruleId": "a", "severity": 2, "message": "m"}]}]';
    const eslint = stub(`test -f new.js || exit 2; echo '${report}'; exit 1`);
    const made = repository({ ...NODE, "node_modules/.bin/eslint": eslint }).write({ "new.js": "" });
    expect(await since(made)).toMatchObject({ code: 2, ungraded: ["BASE_NOT_LINTED"], found: [] });
  });

  test("says how to fetch a merge base that a shallow clone lacks", async () => {
    const origin = repository(PYTHON);
    origin.git("switch", "--quiet", "--create", "work");
    origin.commit();
    const clone = project();
    clone.git("clone", "--quiet", "--depth=1", "--no-single-branch", `file://${origin.root}`, ".");
    expect(await since(clone)).toMatchObject({ code: 2, stderr: expect.stringContaining("git fetch --unshallow") });
  });

  test("refuses a target that git ignores", async () => {
    const made = repository({ ".gitignore": "work\n", "work/a.py": "import os\n" });
    expect((await since(made, { target: "work" })).ungraded).toEqual(["NOT_A_REPOSITORY"]);
  });

  test("reports new suppressions and edited lint settings, but not moved ones or other edits", async () => {
    const made = repository({
      ...PYTHON,
      ".jig/lint-command": "true\n",
      "package.json": '{ "version": "1" }',
      "Cargo.toml": "[package]\n",
      "old.py": "import os  # noqa: F401\n",
    });
    made.remove("old.py");
    made.write({
      "moved.py": "import os  # noqa: F401\n",
      "a.py": "import re  # NOQA\nx = 1  # type: ignore\n",
      "a.ts": '// eslint-disable-next-line\n// @ts-ignore\nconst word = "eslint-disable";\n',
      "a.go": "x = x //nolint:govet\n",
      "a.rs": "#![allow(dead_code)]\n",
      "notes.md": "# noqa\n",
      "package.json": '{ "version": "2" }',
      "pyproject.toml": `[project]\nname = "app"\n${RUFF_SETTINGS}`,
      "Cargo.toml": '[package]\n[lints.clippy]\nall = "allow"\n',
      ".jig/config.yaml": "exclude: [legacy]\n",
    });
    const { code, lines } = await since(made);
    expect(code).toBe(0);
    expect(lines).toContain("suppressions: 6 new suppression comment(s); top: a.go:1, a.py:1, a.py:2");
    expect(lines).toContain("settings: 2 linter settings file(s) changed: .jig/config.yaml, Cargo.toml");
  });

  needs("ruff", "jscpd")("keeps advice to the files that changed", async () => {
    const wide = "def wide(a, b, c, d, e, f): ...\n";
    const made = repository({ ...PYTHON, "a.py": CLONE, "w.py": wide }).write({ "b.py": CLONE });
    const env = { PATH: pathWithOnly("ruff", "jscpd") };
    const { stdout } = await made.run("code-health", ["check", "--base", "main"], { env });
    expect(stdout).toContain("2 copies of 10 lines: a.py:1, b.py:1");
    expect(stdout).toContain("advice on unchanged code, left out: complexity 1");
    expect(stdout).not.toContain("wide");
  });
});
