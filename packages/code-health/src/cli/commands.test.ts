import { readFileSync } from "node:fs";
import { exec, isRunning, locate, needs, pathWithOnly, project } from "@jig/testing";
import Ajv from "ajv-draft-04";
import { describe, expect, test } from "vitest";
import { CLONE, NODE, nodeProject, PYTHON, stub } from "../projects.fixture.ts";

const SARIF_SCHEMA = "sarif/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
const DIRTY = { ...PYTHON, "app.py": "import os\nimport sys\nprint(id == None)\n" };
/** Only the version that it asks for can read its settings. */
const ESLINT_8_PROJECT = {
  "package.json": '{ "devDependencies": { "eslint": "^8.0.0" } }',
  ".eslintrc.yml": "rules: { semi: 2 }\n",
  "a.js": "var a\n",
};
const QUICK = ["check", "--no-advisory"];

describe.concurrent("check", () => {
  needs("ruff")("prints a tight summary and exits 1 on findings", async () => {
    const result = await project(DIRTY).run("code-health", QUICK);
    expect(result).toMatchObject({ code: 1, stderr: "" });
    expect(result.stdout.split("\n")).toEqual([
      "ruff: 3 finding(s); top rules: F401, E711",
      "  checked 1 file",
      "  app.py:1 F401 `os` imported but unused",
      "  app.py:2 F401 `sys` imported but unused",
      expect.stringMatching(/^ {2}app\.py:3 E711 /),
      "",
    ]);
  });

  needs("ruff")("says what it checked when clean, in a target that begins with a dash", async () => {
    const result = await project({ "-x/app.py": "x = 1\n" }).run("code-health", [...QUICK, "--", "-x"]);
    expect(result).toEqual({ code: 0, stdout: "ruff: clean — no findings\n  checked 1 file\n", stderr: "" });
  });

  needs("ruff")("counts 50,000 findings in under 2,000 bytes, and gives them all as JSON", async () => {
    const files = Array.from({ length: 100 }, (_, i) => [`${"long-".repeat(30)}/m${i}.py`, "id == None\n".repeat(500)]);
    const made = project({ ...PYTHON, ...Object.fromEntries(files) });
    const { stdout } = await made.run("code-health", QUICK);
    expect(stdout).toMatch(/^ruff: 50000 finding\(s\); top rules: E711\n/);
    expect(Buffer.byteLength(stdout)).toBeLessThan(2000);
    expect((await made.run("code-health", [...QUICK, "--json"])).json.findings).toHaveLength(50_000);
  });

  needs(
    "ruff",
    "jscpd",
    SARIF_SCHEMA,
  )("writes SARIF that the 2.1.0 schema accepts, graded or not", async () => {
    const schema = JSON.parse(readFileSync(locate(SARIF_SCHEMA), "utf8"));
    const validate = new Ajv({ strict: false, unicodeRegExp: false, validateFormats: false }).compile(schema);
    const made = project({ ...DIRTY, "é b.py": CLONE, "c.py": CLONE });
    const env = { PATH: pathWithOnly("ruff", "jscpd") };
    const { json: graded } = await made.run("code-health", ["check", "--format", "sarif"], { env });
    const { json: ungraded } = await project().run("code-health", ["check", "--format", "sarif"]);
    for (const log of [graded, ungraded]) expect(validate(log) || validate.errors).toBe(true);
    expect(graded.runs[0].results.map(({ ruleId }) => ruleId)).toEqual(["F401", "F401", "E711", "duplication"]);
    expect(ungraded.runs[0].invocations[0].executionSuccessful).toBe(false);
    expect(validate({ ...graded, runs: [{ results: [] }] })).toBe(false);
  });

  needs("ruff")("shows what was not measured in SARIF and in annotations", async () => {
    const made = project({ ...PYTHON, "tool/go.mod": "module tool\n", "tool/a.go": "package tool\n" });
    const run = (format) =>
      made.run("code-health", ["check", "--format", format], { env: { PATH: pathWithOnly("ruff") } });
    const { code, stdout } = await run("github");
    expect([code, ...stdout.trimEnd().split("\n")]).toEqual([
      0,
      expect.stringMatching(/^::warning title=code-health PROBE_SKIPPED::pyright: skipped \(no type-checker\)/),
      expect.stringMatching(/^::warning title=code-health PROBE_SKIPPED::duplication: skipped/),
      expect.stringMatching(/^::warning title=code-health NOT_CHECKED::not checked: go in tool/),
      "code-health: clean (checked 1 file); 3 not measured",
    ]);
    const [invocation] = (await run("sarif")).json.runs[0].invocations;
    expect(invocation.executionSuccessful).toBe(true);
    expect(invocation.toolExecutionNotifications.map(({ level, descriptor }) => `${level} ${descriptor.id}`)).toEqual([
      "warning PROBE_SKIPPED",
      "warning PROBE_SKIPPED",
      "warning NOT_CHECKED",
    ]);
  });

  needs("ruff")("names a project that its settings leave no file in annotations", async () => {
    const ignoring = '[tool.ruff]\nexclude = ["*.py"]\n';
    const made = project({ ...PYTHON, "demo/pyproject.toml": ignoring, "demo/a.py": "import os\n" });
    const { stdout } = await made.run("code-health", [...QUICK, "--all", "--format=github"]);
    expect(stdout).toContain("::warning title=code-health PROJECT_SKIPPED::[demo] ruff: skipped");
  });

  needs("ruff")("annotates from the working directory, and saves the summary of the same run", async () => {
    const made = project({ "api/app.py": "import os\n", "api/pyproject.toml": PYTHON["pyproject.toml"] });
    const result = await made.run("code-health", [...QUICK, "api", "--format=github", "--summary-out=out/summary.txt"]);
    expect(result.stdout).toMatch(/^::error file=api\/app\.py,line=1,col=8,endLine=1,title=code-health F401::/);
    expect(made.read("out/summary.txt")).toMatch(/^ruff: 1 finding\(s\); top rules: F401\n/);
  });

  test("does not let a pipe look clean where it could not grade", async () => {
    const made = project({ "notes.txt": "" });
    const result = await made.run("code-health", ["check", "--summary-out", "summary.txt"]);
    expect(result.code).toBe(2);
    expect(result.stderr).toMatch(/^code-health: could not grade — no recognized ecosystem.*\.jig\/lint-command/);
    expect(result.stdout).toMatch(/^code-health: could not grade — no recognized ecosystem/);
    expect(made.read("summary.txt")).toBe(result.stdout);
    expect((await made.shell("code-health check 2>&1")).stdout).toBe(result.stderr);
    const { json } = await made.run("code-health", ["check", "--json"]);
    expect(json).toMatchObject({ status: "ungraded", findings: [], ungraded: [{ code: "NO_ECOSYSTEM" }] });
  });

  test.each([
    [["check", "--bsae", "main"], "Did you mean --base?"],
    [["check", "--timeout", "soon"], "--timeout needs a positive number"],
    [["check", "--ecosystem", "pyhton"], "Did you mean python?"],
    [["check", "--ecosystem", "go"], "no go project"],
    [["check", "--all", "--no-all"], "--no-all contradicts --all"],
    [["check", "--base="], "--base is empty"],
    [["check", "--base", "main"], "outside a git repository"],
    [["check", "app.py"], "app.py is not a folder"],
    [["check", ".", "."], "more than one target"],
    [["detect", "--format", "sarif"], "detect has no sarif format"],
    [["chekc"], "Did you mean check?"],
    [[], "no command given"],
  ])("exits 2 for %j", async (args, message) => {
    const result = await project(PYTHON).run("code-health", args);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    if (args[0] === "check") expect(result.stdout).toBe(result.stderr);
  });

  needs("ruff")("takes its options from the settings, and lets flags beat them", async () => {
    const settings = "code_health:\n  all: true\n  advisory: false\n  ecosystem: python\n  base: nowhere\n";
    const made = project({ ...NODE, "a/pyproject.toml": "", "a/a.py": "", ".jig/config.yaml": settings });
    expect((await made.run("code-health", ["check"])).stderr).toContain('"nowhere"');
    const { json } = await made.run("code-health", ["check", "--no-base", "--json"]);
    expect(json).toMatchObject({ status: "clean", projects: [{ path: "a", linter: "ruff" }], probes: [] });
  });

  test("keeps model keys from the linter", async () => {
    const made = project({ ".jig/lint-command": 'test -z "$ANTHROPIC_API_KEY"\n' });
    expect((await made.run("code-health", ["check"], { env: { ANTHROPIC_API_KEY: "made-up" } })).code).toBe(0);
  });
});

describe.concurrent("launchers", () => {
  test.each([
    [PYTHON, /no linter found for python.*ruff.*uv or pipx/],
    [NODE, /no linter found for node.*eslint.*npx/],
  ])("names the tools where none is found", async (files, message) => {
    for (const command of ["check", "detect"]) {
      const result = await project(files).run("code-health", [command], { env: { PATH: pathWithOnly() } });
      expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    }
  });

  needs("ruff", "uvx", "pipx").each([
    [["ruff", "uvx", "pipx"], "ruff"],
    [["uvx", "pipx"], "uvx ruff"],
    [["pipx"], "pipx run ruff"],
  ])("detect with %j prints %s", async (programs, name) => {
    const result = await project(PYTHON).run("code-health", ["detect"], { env: { PATH: pathWithOnly(...programs) } });
    expect(result).toEqual({ code: 0, stdout: `${name}\n`, stderr: "" });
  });

  needs("ruff")("detect --all lists each project", async () => {
    const made = nodeProject({ "api/pyproject.toml": "", "api/a.py": "" });
    expect((await made.run("code-health", ["detect", "--all"])).stdout).toBe("[.] eslint\n[api] ruff\n");
  });

  needs("uvx", "uv", "pipx", "npx", "python3").each([
    ["uvx ruff", ["uvx", "uv"], DIRTY, 3],
    ["pipx run ruff", ["pipx"], DIRTY, 3],
    ["npx eslint", ["npx"], ESLINT_8_PROJECT, 1],
  ])("%s runs for real and installs nothing into the project", async (name, programs, files, count) => {
    const made = project(files);
    const before = made.snapshot();
    // `python3` may be a version manager's script, which a bare PATH would break.
    const python = await exec("python3", ["-c", "import sys; print(sys.executable, end='')"]);
    const env = { PATH: pathWithOnly(...programs), UV_PYTHON: python.stdout, UV_PYTHON_DOWNLOADS: "never" };
    const { code, stdout } = await made.run("code-health", QUICK, { env });
    expect([code, stdout]).toEqual([1, expect.stringContaining(`${name}: ${count} finding(s)`)]);
    expect(made.snapshot()).toEqual(before);
  });

  test.each([
    ["asks a question", 'echo "Ok to proceed?" >&2; read answer || exit 1; sleep 600', "Ok to proceed?"],
    ["has no network", 'echo "npm error code ENOTFOUND" >&2; exit 1', "ENOTFOUND"],
  ])("exits 2 where npx %s", async (_, script, reason) => {
    const env = { PATH: `${project({ npx: stub(script) }).root}:${pathWithOnly("sleep")}` };
    const { json } = await project(NODE).run("code-health", ["check", "--json"], { env, input: "y\n" });
    expect(json.ungraded).toMatchObject([{ code: "LINTER_NOT_STARTED", cause: expect.stringContaining(reason) }]);
  });

  test("ends a launcher that hangs, and its children, at the timeout", async ({ expect }) => {
    const tools = project({ uvx: stub('sleep 600 & echo $! >> "$0.pids"; wait') });
    const env = { PATH: `${tools.root}:${pathWithOnly("sleep")}` };
    const result = await project(PYTHON).run("code-health", ["check", "--timeout", "6"], { env });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("uvx ruff timed out after 6 s") });
    const pids = tools.read("uvx.pids").trim().split("\n").map(Number);
    await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});
