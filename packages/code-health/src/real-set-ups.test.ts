import { join } from "node:path";
import { needs, pathWithOnly, project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import {
  branchy,
  check,
  CLONE,
  eslintSettings,
  GO,
  install,
  NODE,
  nodeProject,
  PYTHON,
  RUFF_SETTINGS,
  RUST,
  stub,
} from "./projects.fixture.ts";

const since = (made, options = {}) => check(made, { base: "main", ...options });
const unchecked = ({ report }) => report.notChecked?.map(({ file }) => file);
const manifest = (more) => ({ "package.json": JSON.stringify({ type: "module", ...more }) });

describe.concurrent("no green where no rule looked", () => {
  needs("ruff").each([['exclude = ["src/*"]'], ['per-file-ignores = { "src/*" = ["ALL"] }']])(
    "ruff with %s",
    async (setting) => {
      const files = { "pyproject.toml": `${RUFF_SETTINGS}${setting}\n`, "src/a.py": "import os\n" };
      expect(await check(project(files))).toMatchObject({ code: 2, ungraded: ["NO_FILES"] });
      const result = await since(repository({ ...files, "app.py": "" }).write({ "src/b.py": "import os\n" }));
      expect([result.code, unchecked(result)]).toEqual([0, ["src/b.py"]]);
      expect(result.text).toContain("not checked: src/b.py: ruff's settings apply no rule there");
    },
  );

  test("ESLint, with its rules on a folder that was renamed", async () => {
    const made = nodeProject({ "eslint.config.js": 'export default [{ files: ["lib/**"], rules: { eqeqeq: 2 } }];' });
    expect((await check(made, { advisory: true })).stderr).toContain("applied no rule to any source file");
  });

  test("a changed file that ESLint does not read, and one in a language with no linter", async () => {
    const made = nodeProject({}, repository).write({ "b.ts": "", "C.java": "", "d.js": "", "e.md": "" });
    expect(unchecked(await since(made))).toEqual(["C.java", "b.ts"]);
  });

  needs("biome", "oxlint").each([
    ["biome.json", { overrides: [{ includes: ["off/**"], linter: { enabled: false } }] }],
    [".oxlintrc.json", { ignorePatterns: ["off"] }],
  ])("a folder that %s leaves out", async (name, settings) => {
    const made = project({
      ...manifest(),
      [name]: JSON.stringify(settings),
      "on/a b.js": "",
      "off/a.js": "debugger;\n",
    });
    expect(unchecked(await check(made))).toEqual(["off/a.js"]);
  });

  needs("go")("a Go file behind a build tag", async () => {
    const made = project({ ...GO, "tagged.go": "//go:build other\n\npackage app\n", "app_test.go": "package app\n" });
    expect(unchecked(await check(made))).toEqual(["tagged.go"]);
  });

  needs("cargo-clippy")("a Rust test, and a module behind a feature", async () => {
    const lib = `#[cfg(feature = "x")]\nmod off;\nmod on;\n${RUST["src/lib.rs"]}`;
    const more = {
      "src/lib.rs": lib,
      "src/on.rs": "",
      "src/off.rs": "",
      "tests/t.rs": "no Rust",
      "build.rs": "fn main() {}\n",
    };
    expect(unchecked(await check(project({ ...RUST, ...more })))).toEqual(["src/off.rs", "tests/t.rs"]);
  });

  test("a new file that the settings name is no older for that", async () => {
    const made = nodeProject({}, repository).write({
      "new.js": "debugger;\n",
      "eslint.config.js": `// new.js\n${eslintSettings()}`,
    });
    expect((await since(made)).found).toEqual(["new.js:1 no-debugger"]);
  });
});

describe.concurrent("the project's own way to lint", () => {
  test("the lint script's limit holds, and what is not taken over is stated", async () => {
    const scripts = { lint: "npm run lint:js && stylelint .", "lint:js": "eslint src --cache --max-warnings=0" };
    const result = await check(nodeProject({ ...manifest({ scripts }), "app.js": "console.log(1);\n" }));
    expect([result.code, result.lines.at(-1)]).toEqual([
      1,
      "differs: the lint script also gives eslint `src`, and runs stylelint",
    ]);
    expect((await check(nodeProject(manifest({ scripts: { lint: "eslint ." } })))).text).not.toContain("differs");
  });

  test("Yarn's Plug'n'Play is stated", async () => {
    expect((await check(nodeProject({ ".pnp.cjs": "" }))).text).toContain("differs: eslint ran outside Yarn's");
  });

  needs("ruff")("a pin that differs is stated", async () => {
    const made = project({ ...PYTHON, "uv.lock": '[[package]]\nname = "ruff"\nversion = "0.6.9"\n' });
    expect((await check(made)).text).toMatch(/^differs: ruff [\d.]+ ran, and uv.lock asks for 0.6.9$/m);
  });

  test("a launcher is given the pin", async () => {
    const made = project({
      ...PYTHON,
      "requirements-dev.txt": "ruff==0.6.9\n",
      "bin/uvx": stub('echo "no $1" >&2; exit 1'),
    });
    const { stderr } = await made.run("code-health", ["check"], {
      env: { PATH: `${made.path("bin")}:${pathWithOnly("git")}` },
    });
    expect(stderr).toContain("no ruff@0.6.9");
  });

  needs("golangci-lint")("golangci-lint's own diff filter is off, and no other checkout shares its cache", async () => {
    const settings = 'version: "2"\nlinters: { default: none, enable: [misspell] }\nissues: { new: true }\n';
    const files = { ...GO, ".golangci.yml": settings, "b.go": "package app\n\n// teh thing\nfunc G() {}\n" };
    for (const made of [repository(files), repository(files)])
      expect((await check(made)).found).toEqual(["b.go:3 misspell"]);
  });

  needs("oxlint")("oxlint.config.mts chooses oxlint", async () => {
    expect((await project({ ...manifest(), "oxlint.config.mts": "" }).run("code-health", ["detect"])).stdout).toBe(
      "oxlint\n",
    );
  });

  test("a package's own settings are used from the root", async () => {
    const inner = {
      "p/a/package.json": NODE["package.json"],
      "p/a/eslint.config.js": eslintSettings({ eqeqeq: "error" }),
    };
    const made = nodeProject({ ...inner, "p/a/a.js": "export const a = 1 == 2;\n" });
    expect((await check(made)).found).toEqual(["p/a/a.js:1 eqeqeq"]);
  });

  test("the root's suppressions hold below it, and mending one of them breaks nothing", async () => {
    const listed = { "p/a/a.js": { "no-debugger": { count: 2 } } };
    const made = nodeProject({
      "eslint-suppressions.json": JSON.stringify(listed),
      "p/a/package.json": "{}",
      "p/a/a.js": "debugger;\ndebugger;\n",
    });
    expect((await check(made, { all: true })).code).toBe(0);
    const mended = await check(made.write({ "p/a/a.js": "debugger;\n" }), { target: "p/a" });
    expect([mended.code, mended.lines.at(-1)]).toEqual([0, expect.stringContaining("--prune-suppressions")]);
  });

  needs("ruff")("a finding in a notebook names its cell, at its line of the file", async () => {
    const cells = ["x = 1", "print(nope)"].map((line) => ({
      cell_type: "code",
      metadata: {},
      outputs: [],
      execution_count: null,
      source: ["\n", line],
    }));
    const text = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 }, null, 1);
    const { report } = await check(project({ ...PYTHON, "n.ipynb": text }));
    const line = text.split("\n").findIndex((one) => one.includes("nope")) + 1;
    expect(report.findings).toMatchObject([{ line, message: expect.stringMatching(/^cell 2, line 2: /) }]);
  });
});

describe.concurrent("ESLint and complexity", () => {
  const counting = (rules) =>
    `import { appendFileSync } from "node:fs";\nappendFileSync("runs.log", process.pid + "\\n");\n${eslintSettings(rules)}`;
  const runs = (made) => new Set(made.read("runs.log").trim().split("\n")).size;

  test("one run serves both", async () => {
    const made = nodeProject({ "eslint.config.js": counting(), "app.js": branchy("export function f(a)", 12) });
    const { found, advice } = await check(install(made, "prettier", "jscpd"), { advisory: true });
    expect([found, advice("complexity").length, runs(made)]).toEqual([[], 1, 1]);
  });

  test("a project's own limit still decides", async () => {
    const made = nodeProject({
      "eslint.config.js": counting({ complexity: ["error", 3] }),
      "app.js": branchy("export function f(a)", 5),
    });
    expect((await check(install(made, "prettier", "jscpd"), { advisory: true })).found).toEqual([
      "app.js:1 complexity",
    ]);
  });
});

describe.concurrent("advice that the change earned", () => {
  test("none for an untouched function or a formatter that is not in use", async () => {
    const [f, g] = ["f", "gg"].map((name) => branchy(`export function ${name}(a)`, 12));
    const made = install(nodeProject({ "app.js": f + g }, repository), "prettier", "jscpd");
    const { advice, text } = await since(made.write({ "app.js": f + g.replace("return null", "return   0") }), {
      advisory: true,
    });
    expect(advice("complexity").map(({ complexity }) => complexity.function)).toEqual(["gg"]);
    expect(text).toContain("prettier (the project does not use it)");
  });

  needs("ruff", "jscpd")("old clones and the project's share stay out of it", async () => {
    const made = repository({ ...PYTHON, "a.py": CLONE, "b.py": CLONE, "pyrightconfig.json": '{ "include": [] }' });
    const before = await since(made.write({ "a.py": `${CLONE}\n\nx = 1\n` }), { advisory: true });
    expect(before.text).not.toMatch(/^duplication/m);
    expect((await since(made.write({ "c.py": CLONE }), { advisory: true })).text).toMatch(
      /^duplication: \d clone\(s\) in the change/m,
    );
  });
});

test("doctor and init warn of an ESLint that has no settings", async () => {
  const made = install(repository({ ...manifest(), ".gitignore": "node_modules\n", "a.js": "" }), "eslint");
  expect((await made.run("jig", ["doctor"])).stdout).toMatch(/missing +eslint +It has no settings/);
  expect((await made.run("jig", ["init"])).stdout).toContain("Not ready: eslint. It has no settings");
});

test("a workspace with no root gets the same verdict from jig check and from CI", async () => {
  const inner = (name) => Object.entries(NODE).map(([file, text]) => [join(name, file), text]);
  const made = install(
    repository({
      ...Object.fromEntries([...inner("a"), ...inner("b")]),
      ".gitignore": "node_modules\n",
      ".jig/config.yaml": "code_health: { advisory: false }\n",
    }),
    "eslint",
  );
  made.write({ "a/new.js": "export const b = 2;\n" }).commit();
  const ci = async () => (await made.run("jig", ["ci", "HEAD~1"])).code;
  expect([(await made.run("jig", ["check"])).code, await ci()]).toEqual([0, 0]);
  await made.run("jig", ["init"]);
  expect(await ci()).toBe(0);
});
