import fc from "fast-check";
import { expect, test } from "vitest";
import { readEntries } from "../settings/entries.ts";
import { diffOf, rows } from "./diff.fixture.ts";

const LOOSENED = "error TEST_SETTINGS_LOOSENED";
const manifest = (script, more = {}) => JSON.stringify({ scripts: { test: script }, ...more });
const scripts = (before, after, ...findings) =>
  ["package.json", manifest(before), manifest(after), ...findings] as [string, string, string];
const threshold = (lines) => manifest("jest", { jest: { coverageThreshold: { global: { lines } } } });
const vitest = (options) => `export default defineConfig({ test: { ${options} } });`;

rows(
  "JavaScript",
  [
    scripts("mocha", "mocha --grep slow --invert", LOOSENED),
    scripts("mocha test/", "mocha test/b.test.js", LOOSENED),
    scripts("jest", "jest --passWithNoTests", LOOSENED),
    scripts("jest", "jest || true", LOOSENED),
    scripts("jest", "echo ok", LOOSENED),
    scripts("c8 --lines 90 mocha", "c8 --lines 0 mocha", LOOSENED),
    scripts("mocha", "mocha --reporter dot --timeout 5000"),
    scripts("mocha test/", "vitest run"),
    scripts("mocha --grep fast", "mocha"),
    scripts("jest", "eslint . && jest --coverage"),
    ["package.json", threshold(90), threshold(0), LOOSENED],
    ["package.json", threshold(90), threshold(95)],
    [".mocharc.yml", "exit: true\n", "exit: true\nignore: test/a.test.js\n", LOOSENED],
    ["vitest.config.ts", vitest(""), vitest('exclude: ["**/a.test.js"]'), LOOSENED],
    ["vitest.config.ts", vitest(""), vitest('exclude: ["dist/**"], coverage: { exclude: ["test/**"] }')],
    ["vitest.config.ts", vitest("coverage: { thresholds: { lines: 80 } }"), vitest(""), LOOSENED],
  ],
  { "test/a.test.js": 'it("a%", () => {});', "test/b.test.js": 'it("b%", () => {});' },
);

const options = (text) => `[tool.pytest.ini_options]\n${text}\n`;

rows(
  "Python",
  [
    ["pyproject.toml", options(""), options('addopts = "--deselect tests/test_a.py::test_a"'), LOOSENED],
    ["pyproject.toml", options(""), options(`addopts = ["-k", "not test_a"]`), LOOSENED],
    ["pyproject.toml", options(""), options('testpaths = ["tests/unit"]'), LOOSENED],
    ["pyproject.toml", options(""), options('testpaths = ["tests"]\naddopts = "-ra --strict-markers"')],
    ["pyproject.toml", options(""), options(`addopts = "-m 'not stress'"`)],
    ["setup.cfg", "[coverage:report]\nfail_under = 90\n", "[coverage:report]\nfail_under = 9\n", LOOSENED],
    ["pytest.ini", "[pytest]\n", "[pytest]\naddopts =\n  --ignore=tests/test_a.py\n", LOOSENED],
    ["tests/conftest.py", "import os\n", 'collect_ignore = ["test_a.py"]\n', LOOSENED],
  ],
  { "tests/test_a.py": "def test_a%(): pass\n" },
);

test.concurrent("a setting that moves to another file loosens nothing", async () => {
  const before = { "setup.cfg": "[coverage:report]\nfail_under = 90\n", "test_a.py": "def test_a(): pass\n" };
  const { findings } = await diffOf(before, {
    "setup.cfg": undefined,
    "pyproject.toml": "[tool.coverage.report]\nfail_under = 90\n",
  });
  expect(findings).toEqual([]);
});

test.concurrent("settings that cannot be parsed are named, and draw no finding", async () => {
  const before = { "package.json": threshold(90), "a.test.js": "" };
  const { findings, omissions } = await diffOf(before, { "package.json": `${threshold(90)},` });
  expect([findings, omissions]).toMatchObject([
    [],
    [{ message: expect.stringContaining("package.json, which cannot be parsed") }],
  ]);
});

test("any text in a settings file gives entries, and never a crash", async () => {
  const words = fc.constantFrom(
    "[pytest]",
    "\n",
    "addopts",
    "=",
    ":",
    '"',
    "'",
    "{",
    "}",
    "[",
    "]",
    " ",
    "-k",
    "&&",
    "mocha",
    "*a",
    "scripts",
    "test",
    "null",
  );
  const names = fc.constantFrom(
    "package.json",
    "pytest.ini",
    "pyproject.toml",
    ".mocharc.yml",
    "jest.config.js",
    ".jig/test-command",
  );
  const property = fc.asyncProperty(names, fc.array(words, { maxLength: 20 }), async (name, parts) => {
    for (const { path } of (await readEntries(name, parts.join(""))) ?? [])
      expect(path.every((key) => typeof key === "string")).toBe(true);
  });
  await fc.assert(property, { numRuns: 300 });
});
