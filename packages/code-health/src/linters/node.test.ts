import { locate, needs, project, ROOT } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { check, install, NODE, nodeProject, stub } from "../projects.fixture.ts";
import { chosenLinter } from "./node-choice.ts";

const BIOME_1 = "biome1/node_modules/.bin/biome";
const ESLINT_8 = "eslint8/node_modules/.bin/eslint";

describe.concurrent("ESLint", () => {
  test("counts warnings, exits 0 and does not say clean", async () => {
    const { code, text, lines } = await check(nodeProject({ "app.js": "console.log(1);\n".repeat(3) }));
    expect([code, lines[0]]).toEqual([0, "eslint: 3 warning(s), no errors; top rules: no-console"]);
    expect(text).not.toContain("clean");
  });

  test("counts a syntax error, errors and warnings, past a chatty config, and keeps the user's cache", async () => {
    const made = nodeProject({
      "eslint.config.js": `globalThis.console.log("[plugin] {loaded");\n${NODE["eslint.config.js"]}`,
      "app.js": "debugger;\nconsole.log(1);\n",
      "bad.js": "let (\n",
      ".eslintcache": "[]",
    });
    const before = made.snapshot();
    const { code, lines } = await check(made);
    expect([code, ...lines.slice(0, 2)]).toEqual([
      1,
      "eslint: 3 finding(s); top rules: no-console, no-debugger, syntax-error",
      "  checked 3 files: 2 error(s), 1 warning(s)",
    ]);
    expect(made.snapshot()).toEqual(before);
  });

  test.each([
    ["a config that throws", { "eslint.config.js": 'throw new Error("no plugin");' }, "Error: no plugin"],
    ["no config", {}, "couldn't find an eslint.config"],
  ])("gives its own reason for %s", async (_, files, reason) => {
    const { code, stderr } = await check(install(project({ "package.json": "{}", "a.js": "", ...files }), "eslint"));
    expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(stderr).not.toMatch(/\n|Oops| at /);
  });

  test.each([
    ["all are ignored", 'export default [{ ignores: ["**"] }];'],
    ["it matches only its own settings", "export default [{}];"],
  ])("is not clean having looked at no file: %s", async (_, settings) => {
    const made = install(project({ "package.json": "{}", "eslint.config.mjs": settings, "a.ts": "" }), "eslint");
    expect((await check(made)).ungraded).toEqual(["NO_FILES"]);
  });

  test("does not take a stack trace for findings", async () => {
    const made = project({ ...NODE, "node_modules/.bin/eslint": stub(`exec node -e 'require("gone")'`) });
    expect(await check(made)).toMatchObject({ code: 2, stderr: expect.stringContaining("Cannot find module 'gone'") });
  });

  needs(ESLINT_8)("runs a workspace's ESLint 8 for its package, and not the one on PATH", async () => {
    const made = project({ "a/package.json": "{}", "a/.eslintrc.yml": "rules: { semi: 2 }\n", "a/a.js": "var a\n" });
    made.link("node_modules/.bin/eslint", locate(ESLINT_8));
    const env = { PATH: `${ROOT}/node_modules/.bin:${process.env.PATH}` };
    const { stdout } = await made.run("code-health", ["check", "a", "--no-advisory"], { env });
    expect(stdout).toMatch(/^eslint: 1 finding\(s\); top rules: semi\n/);
  });
});

describe.concurrent.each([
  [
    "biome",
    { "biome.json": "{}" },
    "lint/suspicious/noDebugger",
    { "biome.json": '{ "files": { "includes": ["no"] } }' },
  ],
  [
    "oxlint",
    { ".oxlintrc.json": '{ "rules": { "no-debugger": "error" } }' },
    "eslint(no-debugger)",
    { ".oxlintrc.json": '{ "ignorePatterns": ["*.js"] }' },
  ],
])("%s", (name, settings, rule, ignoringAll) => {
  const files = { "package.json": "{}", "a.js": "debugger;\n".repeat(30), ...settings };

  needs(name)("reports every finding once, across nested projects, and changes nothing", async () => {
    const made = project({ ...files, "README.md": "#", "lib/package.json": "{}", "lib/b.js": "\ndebugger;\n" });
    const before = made.snapshot();
    const [one, all] = [await check(made), await check(made, { all: true })];
    expect(one.lines[0]).toBe(`${name}: 31 finding(s); top rules: ${rule}`);
    expect(one.found.at(-1)).toBe(`lib/b.js:2 ${rule}`);
    expect([all.found, all.report.checked.files]).toEqual([one.found, one.report.checked.files]);
    expect(made.snapshot()).toEqual(before);
  });

  needs(name)("tells clean code, a syntax error, broken settings and no files apart", async () => {
    const outcome = async (more) => {
      const { code, ungraded } = await check(project({ ...files, ...more }));
      return ungraded[0] ?? code;
    };
    expect(await outcome({ "a.js": "export const a = 1;\n" })).toBe(0);
    expect(await outcome({ "a.js": "let (" })).toBe(1);
    expect(await outcome({ [Object.keys(settings)[0]]: "{ nonsense" })).toBe("LINTER_BROKE");
    expect(await outcome(ignoringAll)).toBe("NO_FILES");
  });
});

needs(BIOME_1)("reads the report of a project's own Biome 1", async () => {
  const made = project({ "package.json": "{}", "biome.json": "{}", "a.js": `// ${"é".repeat(30)}\ndebugger;\n\n\n` });
  const { report } = await check(made.link("node_modules/.bin/biome", locate(BIOME_1)));
  expect(report.findings).toMatchObject([{ file: "a.js", line: 2, column: 1, code: "lint/suspicious/noDebugger" }]);
});

test.each([
  [{ "a/biome.json": "{}", "eslint.config.js": "" }, "biome"],
  [{ "a/biome.json": "{}", "a/.eslintrc": "" }, "eslint"],
  [{ "a/biome.json": '{ "linter": { "rules": { "a": {} }, /* off */ "enabled": false } }' }, undefined],
  [{ "a/biome.json": '{ "css": { "linter": { "enabled": false } } }' }, "biome"],
  [{ "a/package.json": '{ "devDependencies": { "oxlint": "1" } }' }, "oxlint"],
  [{ "a/package.json": '{ "devDependencies": { "oxlint": "1" } }', ".eslintrc.json": "" }, "eslint"],
  [{ "a/package.json": "not JSON" }, undefined],
])("the linter for %j is %s", (files, expected) => {
  expect(chosenLinter(project({ ...files, ".git": "" }).path("a"))).toBe(expected);
});
