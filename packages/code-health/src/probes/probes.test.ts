import { needs, pathWithOnly, project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { planProbes, runProbes } from "../advise.ts";
import { branchy, check, CLONE, install, NODE, nodeProject, PYTHON, stub } from "../projects.fixture.ts";
import { readTree, scopeOf } from "../projects/tree.ts";
import { createRunner } from "../run/job.ts";
import { onPath } from "../run/launchers.ts";
import { duplicationWith } from "./duplication/probe.ts";

const TANGLED = `def tangled(a, b, c, d, e, f):\n${[...Array(11).keys()].map((i) => `    if a == ${i}:\n        return ${i}\n`).join("")}`;

/** A check with probes, through the command, with only these programs on PATH. */
async function probe(made, programs, args = []) {
  const result = await made.run("code-health", ["check", ...args], { env: { PATH: pathWithOnly(...programs) } });
  return Object.assign(result, { lines: result.stdout.split("\n") });
}

describe.concurrent("probes", () => {
  needs(
    "ruff",
    "pyright",
    "jscpd",
  )("advise on Python without changing the exit code or a file", async () => {
    const made = project({
      ...PYTHON,
      "app.py": `${TANGLED}\n\nsize: int = "large"\n`,
      "a.py": CLONE,
      "b.py": CLONE,
      "c.py": `X = 1\n${CLONE}`,
    });
    const before = made.snapshot();
    const { code, lines } = await probe(made, ["ruff", "pyright", "jscpd"]);
    expect([code, ...lines.slice(2)]).toEqual([
      0,
      "complexity: 1 function(s) over threshold; top: tangled (app.py:1, C901 12 > 10)",
      "pyright: 1 type diagnostic(s); top: reportAssignmentType",
      expect.stringMatching(/^ {2}app\.py:26 reportAssignmentType /),
      expect.stringMatching(/^duplication: \d+\.\d% \(2 clones\); top: a\.py:1$/),
      "  3 copies of 10 lines: a.py:1, b.py:1, c.py:2",
      "",
    ]);
    expect(made.snapshot()).toEqual(before);
  });

  needs("jscpd")("advise on Node, and leave no build state", async () => {
    const made = nodeProject({
      "eslint.config.js": "export default [{ rules: { eqeqeq: 2 } }];\n",
      "app.js": branchy("export const pick = (a) =>", 11),
      "a.ts": 'export const a: number = "one"',
      "b.css": "b{color:red}",
      "tsconfig.json": '{ "compilerOptions": { "composite": true, "lib": ["es5"] } }\n',
      "package.json": '{\n  "type": "module"\n}\n',
    });
    const before = install(made, "prettier", "tsc").snapshot();
    const { code, lines } = await probe(made, ["jscpd"]);
    expect([code, ...lines.slice(2)]).toEqual([
      0,
      "complexity: 1 function(s) over threshold; top: pick (app.js:1, complexity 12 > 10)",
      "prettier: 3 file(s) need formatting",
      "  a.ts, app.js, b.css",
      "tsc: 1 type diagnostic(s); top: TS2322",
      "  a.ts:1 TS2322 Type 'string' is not assignable to type 'number'.",
      "duplication: 0.0% (0 clones)",
      "not checked: a.ts: eslint's settings apply no rule there",
      "",
    ]);
    expect(made.snapshot()).toEqual(before);
  });

  test("tell clean, skipped and not applicable apart", async () => {
    const { code, lines } = await probe(
      nodeProject({ "node_modules/.bin/prettier": stub("echo 'out of memory' >&2; exit 1") }),
      [],
    );
    expect([code, ...lines.slice(2)]).toEqual([
      0,
      "prettier: skipped (prettier exited 1: out of memory)",
      expect.stringMatching(/^duplication: skipped \(no detector\) — Install jscpd/),
      "measured, nothing found: complexity",
      "not applicable: tsc (no tsconfig.json)",
      "",
    ]);
  });

  needs("ruff")("skip one that outlasts the timeout, and keep the linter's verdict", async () => {
    const made = project({ ...PYTHON, "app.py": "import os\n", ".venv/bin/pyright": stub("sleep 600") });
    const { code, lines } = await probe(made, ["ruff", "sleep"], ["--timeout=12"]);
    expect([code, lines]).toEqual([1, expect.arrayContaining(["pyright: skipped (pyright timed out after 12 s)"])]);
  });

  test("count unformatted files past one that prettier cannot parse", async () => {
    const made = install(nodeProject({ ".prettierignore": "*.js*\n", "a.css": "a{}", "b.css": "b {" }), "prettier");
    made.write({ "docs/specs/001-a/reviews/slice-01-craft.md": "*  evidence is not counted\n" });
    expect((await probe(made, [])).lines).toContain("prettier: 1 file(s) need formatting; 1 could not be parsed");
  });

  test("follow a tsconfig.json that only lists others", async () => {
    const made = project({
      ...NODE,
      "node_modules/.bin/eslint": stub(`echo '[{"filePath": "app.js", "messages": []}]'`),
      "tsconfig.json": '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
      "tsconfig.app.json": '{ "compilerOptions": { "lib": ["es5"] }, "include": ["a.ts"] }',
      "a.ts": "export const a: string = 1;\n",
    });
    expect((await probe(install(made, "tsc"), [])).lines).toContain("tsc: 1 type diagnostic(s); top: TS2322");
  });

  needs("biome", "oxlint").each([
    ["biome", "biome.json", "pick (a.js:1, noExcessiveCognitiveComplexity 25 > 15)"],
    ["oxlint", ".oxlintrc.json", "pick (a.js:1, complexity 26 > 20)"],
  ])("measure complexity with %s where it is the linter", async (linter, settings, top) => {
    const made = project({ "package.json": "{}", [settings]: "{}", "a.js": branchy("export function pick(a)", 25) });
    expect((await probe(made, [linter])).lines).toContain(`complexity: 1 function(s) over threshold; top: ${top}`);
  });

  needs("ruff", "jscpd")(
    "do not count lock files, build output, vendored or generated code as duplication",
    async () => {
      const names = ["a.py", "vendor/a.py", "build/lib/a.py", "dist/a.py", "a_pb2.py", "ignored/a.py"];
      const made = project({
        ...PYTHON,
        ...Object.fromEntries(names.map((name) => [name, CLONE])),
        ".gitignore": "ignored/\n",
        "client.py": `# Code generated by a tool. DO NOT EDIT.\n${CLONE}`,
        "package-lock.json": JSON.stringify(Array(9).fill({ a: [...Array(40).keys()] }), null, 2),
      });
      expect((await probe(made, ["ruff", "jscpd"])).lines).toContain("duplication: 0.0% (0 clones)");
    },
  );

  needs("ruff", "jscpd")("find a clone between two projects, and give one line for each probe", async () => {
    const files = ["a", "b"].flatMap((name) => [
      [`${name}/pyproject.toml`, ""],
      [`${name}/m.py`, `${CLONE}\n\n${name === "a" ? TANGLED : ""}`],
    ]);
    const { lines } = await probe(project(Object.fromEntries(files)), ["ruff", "jscpd"], ["--all"]);
    expect(lines).toContain("  2 copies of 10 lines: a/m.py:1, b/m.py:1");
    expect(lines.filter((line) => /^(complexity|pyright)/.test(line))).toEqual([
      expect.stringContaining("1 function(s) over threshold; top: tangled (a/m.py:13"),
      expect.stringContaining("pyright: skipped (no type-checker) in a, b — Install pyright"),
    ]);
  });

  needs("ruff", "npx")("fetch jscpd through npx", async () => {
    const made = project({ ...PYTHON, "a.py": CLONE, "b.py": CLONE });
    const before = made.snapshot();
    expect((await probe(made, ["ruff", "npx"])).lines).toContain("  2 copies of 10 lines: a.py:1, b.py:1");
    expect(made.snapshot()).toEqual(before);
  });

  needs("jscpd").each([
    ["sh", 7],
    ["no-such-detector", 0],
  ])("put an ecosystem's own detector, %s, before jscpd if it is there", async (name, percent) => {
    const native = {
      tool: { name, launchers: [onPath], install: "" },
      analyze: async () => ({ findings: [], percent: 7 }),
    };
    const { root } = project({ "a.py": CLONE });
    const tree = await readTree(root, { root, settings: {} });
    const one = { path: ".", scope: scopeOf(tree, ".", [], /py$/), ecosystem: { probes: [duplicationWith(native)] } };
    const [{ result }] = await runProbes(planProbes(tree, [one]), createRunner(), new AbortController().signal);
    expect(result).toMatchObject({ status: "measured", percent });
  });

  test("are not waited for where the linter broke", async () => {
    const made = project({ ...PYTHON, ".venv/bin/ruff": stub("exit 2"), ".venv/bin/pyright": stub("sleep 600") });
    expect(await check(made, { advisory: true })).toMatchObject({ code: 2, report: { probes: [] } });
  });
});
