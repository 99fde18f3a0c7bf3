import { join } from "node:path";
import { needs, project, repository, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { check } from "./run.fixture.ts";

const REFUSED = { code: 1, codes: expect.arrayContaining(["NO_TESTS_RAN"]) };

needs("pnpm")("a filter that matches no package, or one with no such script", async () => {
  const made = project({
    "package.json": "{}",
    "pnpm-workspace.yaml": 'packages: ["p/*"]',
    "p/a/package.json": '{ "name": "a", "scripts": { "test": "test -f package.json" } }',
    "p/b/package.json": '{ "name": "b" }',
  });
  for (const name of ["typo", "b"])
    expect(await check(made, `pnpm --filter ${name} test`, ["--run"])).toMatchObject(REFUSED);
  expect(await check(made, "pnpm --filter a test", ["--run"])).toMatchObject({ code: 0 });
});

needs("ruff")("a linter with no file", async () => {
  const made = project({ "docs/a.txt": "", "src/a.py": "" });
  expect(await check(made, "ruff check --no-cache docs", ["--run"])).toMatchObject(REFUSED);
  expect(await check(made, "ruff check --no-cache src", ["--run"])).toMatchObject({ code: 0 });
});

test("tsc on a tsconfig that only refers to others", async () => {
  const made = project({
    "tsconfig.json": '{ "files": [], "references": [{ "path": "./app.json" }] }',
    "app.json": '{ "include": ["a.ts"] }',
    "a.ts": "",
  });
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  expect(await check(made, `${tsc} --noEmit`, ["--run"])).toMatchObject(REFUSED);
  expect(await check(made, `${tsc} --noEmit -p app.json`, [])).toMatchObject({ codes: [] });
});

needs("go")("Go tests that are skipped in silence, and a subtest that does not exist", async () => {
  const made = project({
    "go.mod": "module a\n\ngo 1.21\n",
    "a_test.go": `package a
import "testing"
func TestA(t *testing.T) { t.Run("one", func(t *testing.T) {}) }
func TestB(t *testing.T) { t.Run("later", func(t *testing.T) { t.Skip() }) }
`,
  });
  for (const flags of ["-v -run TestA/typo", "-run TestB"])
    expect(await check(made, `go test ${flags} ./...`, ["--run"]), flags).toMatchObject(REFUSED);
  expect(await check(made, "go test ./...", ["--run"])).toMatchObject({ code: 0 });
});

const TESTS = "import pytest, app\ndef test_one(): pass\ndef test_two(): assert app.N == 2\n";

needs("pytest")("only skips, under -qq", async () => {
  const made = project({ "test_a.py": "import pytest\n@pytest.mark.skip\ndef test_a(): pass\n" });
  expect(await check(made, "pytest -qq", ["--run"])).toMatchObject(REFUSED);
});

needs("pytest")("--prove is not content with a branch that deselects the failing test", async () => {
  const start = () => repository({ "app.py": "N = 1\n", "test_a.py": TESTS, ".gitignore": "__pycache__\n" });
  const cheat = start().write({ "pytest.ini": "[pytest]\naddopts = --deselect test_a.py::test_two\n" });
  expect(await check(cheat, "pytest -q", ["--prove", "HEAD"])).toMatchObject({ code: 1, codes: ["VACUOUS"] });
  const honest = start().write({ "app.py": "N = 2\n", "test_a.py": TESTS.replace("def test_one(): pass\n", "") });
  expect(await check(honest, "pytest -q", ["--prove", "HEAD"])).toMatchObject({ code: 0 });
});

test.each([
  "if no-such-tool 2>/dev/null; then exit 1; fi",
  'test -z "$(no-such-tool 2>/dev/null)"',
  'test -z "$(./no-such-tool 2>/dev/null)"',
  "sh -c 'if no-such-tool; then exit 1; fi'",
])("a program that is not found: %s", async (line) => {
  const { code, codes } = await check(project(), line, ["--run", "--shell"]);
  expect([code, codes.at(-1)]).toEqual([2, "NOT_STARTED"]);
});

test("no model key reaches the command", async () => {
  const env = { ANTHROPIC_API_KEY: "made-up", OPENAI_API_KEY: "made-up", OTHER: "kept" };
  const line = 'test "$ANTHROPIC_API_KEY$OPENAI_API_KEY$OTHER" = "$(cat want)"';
  expect(await check(project({ want: "kept" }), line, ["--run", "--shell"], { env })).toMatchObject({ code: 0 });
});
