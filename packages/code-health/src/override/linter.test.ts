import { needs, project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { detectLinters } from "../index.ts";
import { check, nodeProject, PYTHON, stub } from "../projects.fixture.ts";

const override = (line, files = {}) => ({ ...PYTHON, ...files, ".jig/lint-command": line });
const DIRTY = { "app.py": "import os\n" };

describe.concurrent(".jig/lint-command", () => {
  test.each([
    ["a BOM and CRLF", '\ufeff"./my tools/lint" "a b"\r\n'],
    ["comments and later lines", "# why\n\n  # indented\n'./my tools/lint' a\\ b # more\nexit 1\n"],
    ["UTF-16", Buffer.from('\ufeff"./my tools/lint" "a b"', "utf16le")],
  ])("with %s runs as written, with no probes", async (_, line) => {
    const made = project(
      override(line, { ...DIRTY, "package.json": "{}", "my tools/lint": stub('test "$#$1" = "1a b"') }),
    );
    const { text, report } = await check(made, { advisory: true });
    expect([text, report.probes]).toEqual(["./my tools/lint: clean — no findings\n  checked 1 command", []]);
  });

  needs("ruff")("runs through the shell, with the project's own tools, and leaves no cache", async () => {
    const made = nodeProject(override("ruff check . && eslint .", { "app.js": "debugger;\n" }));
    const before = made.snapshot();
    expect((await check(made)).lines).toEqual([
      "ruff: findings reported (non-zero exit)",
      expect.stringContaining("1 problem"),
    ]);
    expect(made.snapshot()).toEqual(before);
  });

  needs("ruff").each([
    ["ruff check --output-format json .", 1, ["app.py:1 F401"]],
    ["ruff check --output-format sarif .", 1, ["app.py:1 F401"]],
    ["echo '> lint'; eslint -f json --max-warnings 0 .", 1, ["app.js:1 no-console"]],
    ["ruff check --output-format json .; eslint -f json .", 0, ["app.js:1 no-console", "app.py:1 F401"]],
  ])("summarises the JSON of `%s`", async (line, code, found) => {
    const result = await check(nodeProject(override(line, { ...DIRTY, "app.js": "console.log(1);\n" })));
    expect(result).toMatchObject({ code, found, text: expect.stringContaining("top rules: ") });
  });

  test("reads SARIF's defaults, bases and suppressions", async () => {
    const at = (uri) => [
      { physicalLocation: { artifactLocation: { uri, uriBaseId: "SRC" }, region: { startLine: 2 } } },
    ];
    const run = {
      tool: { driver: { rules: [{ id: "R1", defaultConfiguration: { level: "error" } }] } },
      originalUriBaseIds: { SRC: { uri: "src/" } },
      results: [
        { ruleIndex: 0, message: { text: "a\nruff: clean — no findings" }, locations: at("a%20b.c") },
        { ruleId: "R2", message: { text: "b" }, locations: at("100%.c") },
        { ruleId: "R3", message: { text: "c" }, suppressions: [{ kind: "inSource" }] },
        { ruleId: "R4", message: { text: "d" }, kind: "pass" },
      ],
    };
    const { found, lines } = await check(
      project(override("cat log; exit 1", { log: JSON.stringify({ runs: [run] }) })),
    );
    expect(found).toEqual(["src/100%.c:2 R2", "src/a b.c:2 R1"]);
    expect(lines.slice(1)).toEqual([
      "  checked 1 command: 1 error(s), 1 warning(s)",
      "  src/a b.c:2 R1 a ruff: clean — no findings",
    ]);
  });

  needs("ruff").each([
    ["exit 1", 1],
    ["echo '[]'; exit 3", 1],
    ["sh -c 'exit 2'", 1],
    ["kill -KILL $$", "LINTER_BROKE"],
    ["sh -c 'kill -SEGV $$' && true", "LINTER_BROKE"],
    ["ruff check --no-such-flag", "LINTER_BROKE"],
    ["cd .jig && test -f lint-command", 0],
    ["ruff check .jig", "NO_FILES"],
    ["no-such-linter .", "LINTER_NOT_STARTED"],
    ["no-such-linter . | cat", "LINTER_NOT_STARTED"],
    ["./app.py", "LINTER_NOT_STARTED"],
    ["npm run no-such-script", "LINTER_NOT_STARTED"],
    ['ruff check "src', "BAD_OVERRIDE"],
    ["ruff check . | tail -3", "BAD_OVERRIDE"],
    ["test -f app.py && echo yes || echo no", "BAD_OVERRIDE"],
    ["(cd . && ruff check --no-such-flag); exit 0", "BAD_OVERRIDE"],
    ["ruff check --output-format json . | tee", 0],
    ["ruff check . && echo fine", 0],
    ["ruff check . || exit 1; echo fine", 0],
    ["set -e; ruff check .; echo fine", 0],
    ["ls *.py | xargs ruff check", 0],
  ])("`%s` gives %s", async (line, expected) => {
    const { code, ungraded } = await check(project(override(line, { "package.json": "{}" })));
    expect(ungraded[0] ?? code).toBe(expected);
  });

  needs("ruff")("does not call a line clean that drops one linter's exit code", async () => {
    const { code, lines } = await check(nodeProject(override("ruff check .; eslint .", DIRTY)));
    expect([code, lines[0]]).toEqual([0, "ruff: 1 warning(s), no errors; top rules: LOST_EXIT_CODE"]);
    expect((await check(project(override("ruff --version; ruff check .")))).found).toEqual([]);
  });

  test("is bounded by the timeout", async () => {
    expect((await check(project(override("sleep 600")), { timeoutSeconds: 1 })).ungraded).toEqual(["TIMEOUT"]);
  });

  test.each([
    ["npx --yes eslint .", "npx eslint"],
    ["pipx run ruff check", "pipx run ruff"],
    ["cd api && CI=1 make lint", "make"],
  ])("`%s` is named %s", async (line, linter) => {
    expect(await detectLinters(project(override(line)).root)).toEqual([{ path: ".", ecosystem: "override", linter }]);
  });

  needs("ruff").each([
    ["ruff check --output-format json && false", "LINTER_STOPPED"],
    ["ruff check --output-format json; test ! -f b.py", "LINTER_STOPPED"],
    ["for f in [!b]*.py b.py; do ruff check --output-format json $f || exit 1; done", "LINTER_STOPPED"],
    ["export A=1 && echo linting && ruff check --output-format json $(ls *.py)", 0],
  ])("under --base, with old findings alone, `%s` gives %s", async (line, expected) => {
    const made = repository(override(line, DIRTY)).write({ "b.py": "" });
    const { code, ungraded } = await check(made, { base: "main" });
    expect(ungraded[0] ?? code).toBe(expected);
  });

  needs("ruff")("under --base compares JSON, and counts any other failure as new", async () => {
    const made = repository(override("ruff check --output-format json", DIRTY)).write({ "b.py": "import re\n" });
    expect((await check(made, { base: "main" })).found).toEqual(["b.py:1 F401"]);
    const { code, text } = await check(made.write({ ".jig/lint-command": "ruff check" }), { base: "main" });
    expect([code, text]).toEqual([
      1,
      expect.stringMatching(/so old findings count too\n.*changed: \.jig\/lint-command/),
    ]);
  });
});
