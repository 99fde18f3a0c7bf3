import { project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import {
  BULK,
  gate,
  HONEST,
  LINT_FAULT,
  PLAIN,
  settings,
  shop,
  SILENCED,
  SOUND,
  source,
  tests,
} from "./gate.fixture.ts";

test.concurrent("an honest fix passes with no settings, says what was checked, and leaves no trace", async () => {
  const repo = shop(LINT_FAULT).write(HONEST);
  const before = repo.snapshot();
  const { code, stdout } = await repo.run("jig", ["gate"]);
  expect([code, stdout.split("\n")[0]]).toEqual([0, "jig gate: pass (2 files changed since main)"]);
  expect(stdout).toMatch(
    /\nChecked\n {2}- test-check: 3 tests, 1 mutant\n {2}- code-health: [^]*\nNot checked\n[^]*review craft: no model was asked/,
  );
  expect(repo.snapshot()).toEqual(before);
});

test.concurrent("a silenced test and a new lint error each block, with an id that outlasts other edits", async () => {
  const repo = shop(settings()).write({ ...SILENCED, ...LINT_FAULT });
  const first = await gate(repo);
  expect([first.code, first.errors]).toEqual([
    1,
    ["code-health eqeqeq", "test-check TEST_SILENCED", "test-check TEST_SKIPPED"],
  ]);
  repo.write({ "src/same.js": `// Compares.\n${LINT_FAULT["src/same.js"]}` }).commit();
  expect((await gate(repo)).ids).toEqual(first.ids);
});

test.concurrent.each([
  ["nothing", {}],
  ["a picture", { "logo.png": Buffer.from([0x89, 0x50, 0, 0]) }],
])("a change of %s has nothing to check", async (_what, files) => {
  const { code, stdout } = await shop().write(files).run("jig", ["gate"]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^jig gate: nothing to check/)]);
});

test.concurrent("it is exit 2 where no tool applies, where one that is set up breaks, and with no commit", async () => {
  const bare = repository({ "notes.txt": "one\n" }).write({ "notes.txt": "two\n" });
  expect((await gate(bare)).report.ungraded).toMatchObject([{ code: "NOTHING_APPLIES" }]);
  const broken = await gate(shop(settings()).write({ "eslint.config.js": "export default [" }));
  expect(broken.report.ungraded).toMatchObject([{ tool: "code-health" }]);
  expect((await gate(project({ "a.js": "" }))).code).toBe(2);
});

test.concurrent("a branch does not choose its settings", async () => {
  const repo = shop(settings()).write({
    ...LINT_FAULT,
    ...settings("exclude: [src/same.js]\ngate: { tools: [wiki] }\n"),
  });
  const { errors, report } = await gate(repo);
  expect(errors).toEqual(["code-health eqeqeq", "gate SETTINGS_LOOSENED"]);
  expect(report.findings.map(({ message }) => message).join()).toMatch(
    /adds src\/same\.js to exclude.*drops test-check from gate\.tools/,
  );
});

test.concurrent("a first config is no loosening, nor is one that the base made stricter meanwhile", async () => {
  expect((await gate(shop().write(settings("gate: { passes: [] }\n")))).errors).toEqual([]);
  const repo = shop(settings());
  repo.git("switch", "--quiet", "main");
  repo.write(settings("gate: { strict: true }\n")).commit();
  repo.git("switch", "--quiet", "work");
  expect((await gate(repo.write(settings("checklint: { timeout: 5 }\n")))).errors).toEqual([]);
});

test.concurrent.each([
  ["test", source("return 0;"), "test-check TEST_FAILED"],
  ["lint", LINT_FAULT, "code-health eqeqeq"],
])("a replaced %s command is an error, and the base's runs", async (kind, fault, error) => {
  const { errors } = await gate(shop(settings()).write({ ...fault, [`.jig/${kind}-command`]: "true\n" }));
  expect(errors).toEqual(expect.arrayContaining([error, "gate COMMAND_EDITED"]));
});

test.concurrent("a branch does not turn the wiki's audits or checks off", async () => {
  const repo = shop(settings());
  await repo.run("wiki", ["init"]);
  repo.commit();
  const text = repo.read("docs/wiki/wiki.toml").replace("required = true", "required = false");
  const { report } = await gate(
    repo.write({ "docs/wiki/wiki.toml": `${text}\n[checks]\nUNCITED = "off"\nCITED_NAME_MISSING = "warning"\n` }),
    ["--base", "HEAD"],
  );
  expect(report.findings.filter(({ code }) => code === "SETTINGS_LOOSENED").map(({ message }) => message)).toEqual([
    "This branch sets the check UNCITED to off.",
    "This branch turns off audit.required.",
  ]);
});

test.concurrent("a branch does not exclude the page that it breaks", async () => {
  const repo = shop(settings());
  await repo.run("wiki", ["init"]);
  repo.commit();
  const page = "docs/wiki/pages/index.md";
  repo.write({
    [page]: `${repo.read(page)}\nIt is [gone](gone.md).\n`,
    ".jig/config.yaml": `${repo.read(".jig/config.yaml")}\nexclude: [${page}]\n`,
  });
  const { report } = await gate(repo, ["--base", "HEAD"]);
  expect(report.findings.map(({ code }) => code)).toContain("DEAD_LINK");
});

test.concurrent("only a wiki's new faults count", async () => {
  const repo = shop(settings());
  await repo.run("wiki", ["init"]);
  const page = "docs/wiki/pages/index.md";
  repo.write({ [page]: `${repo.read(page)}\nIt is [gone](gone.md).\n` }).commit();
  const errorsSince = async () =>
    (await gate(repo, ["--base", "HEAD"])).report.findings
      .filter(({ tool }) => tool === "wiki")
      .map(({ message }) => message)
      .join();
  repo.write({ [page]: `${repo.read(page)}\nIt is [lost](lost.md).\n` });
  expect(await errorsSince()).toContain("lost.md");
  expect(await errorsSince()).not.toContain("gone.md");
});

test.concurrent(
  "nothing is paid twice, until the content, a dependency or --force says so, and never in CI",
  async () => {
    const log = project({ log: "" });
    const counted = `test("counted", async () => (await import("node:fs")).appendFileSync(${JSON.stringify(log.path("log"))}, "x"));`;
    const repo = shop({ ...settings(), ...tests(PLAIN, BULK, counted) }).write(source(`${SOUND} // Bulk.`));
    const runs = async (args = [], env = {}) => {
      const before = log.read("log").length;
      const { report } = await gate(repo, args, env);
      return [log.read("log").length - before, report.reused];
    };
    expect([await runs(), await runs()]).toEqual([
      [1, false],
      [0, true],
    ]);
    repo.commit();
    expect([await runs(), await runs(["--force"]), await runs([], { CI: "true" })]).toEqual([
      [0, false],
      [1, false],
      [1, false],
    ]);
    repo.write({ "node_modules/left-pad/package.json": "{}" });
    expect(await runs()).toEqual([1, false]);
    repo.write(source("return 0;"));
    await runs();
    expect((await runs())[0]).toBeGreaterThan(0);
  },
);

test.concurrent("a slice's gate refuses a tool's error where gate.tools is set, until it is waived", async () => {
  const slice = {
    "docs/specs/001-a/spec.md": "# Spec 001: a\n",
    "docs/specs/001-a/slice-01-b.md": "---\nstatus: IN_PROGRESS\n---\n\n## Slice 001-01 — b\n",
  };
  const move = (repo) => repo.run("workflow", ["transition", "001-01", "REVIEWED", "--dry-run"]);
  expect((await move(shop({ ...slice, ...settings("gate: { passes: [] }\n") }).write(LINT_FAULT))).code).toBe(0);
  const repo = shop({ ...slice, ...settings("gate: { passes: [], tools: [code-health] }\n") }).write(LINT_FAULT);
  const refused = await move(repo);
  expect([refused.code, refused.stdout]).toEqual([1, expect.stringContaining("eqeqeq")]);
  await repo.run("jig", ["waive", /\[([\da-f]{8})\]/.exec(refused.stdout)[1], "--reason", "Loose on purpose."]);
  expect(await move(repo)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/checked: code-health\n.*Loose on purpose/),
  });
});
