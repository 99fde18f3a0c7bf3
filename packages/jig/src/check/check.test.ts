import { example, project, repository, run } from "@jig/testing";
import { expect, test } from "vitest";

const statuses = ({ json }) => Object.fromEntries(json.tools.map(({ tool, status }) => [tool, status]));

test("one report holds every tool's faults, and the project is untouched", async () => {
  const repo = example({ advisory: true }).write({ "entry.md": "CHECK: npm test | tail\n" });
  await repo.run("wiki", ["init"]);
  repo.edit(repo.slice, "IN_PROGRESS", "DONE").write({ "docs/wiki/pages/stray.md": "No front matter.\n" });
  const before = repo.snapshot();
  const result = await run("jig", ["check", repo.root, "--json"]);
  expect(result.code).toBe(1);
  expect(statuses(result)).toEqual({
    "code-health": "findings",
    checklint: "findings",
    wiki: "findings",
    workflow: "findings",
  });
  expect(result.json.findings).toContainEqual(
    expect.objectContaining({ tool: "code-health", code: "eqeqeq", file: "src/csv.js", line: 9 }),
  );
  expect(result.json.findings).toContainEqual(
    expect.objectContaining({ tool: "checklint", code: "MASKED_FAILURE", file: "entry.md" }),
  );
  expect(repo.snapshot()).toEqual(before);
  expect(Buffer.byteLength((await repo.run("jig", ["check", "--format", "summary"])).stdout)).toBeLessThanOrEqual(2000);
});

test("it names what it skipped, and a scan that finds no CHECK line is skipped", async () => {
  const repo = example().mend();
  repo.remove("docs");
  const { code, stdout } = await repo.run("jig", ["check"]);
  expect(stdout).toMatch(/^checklint: skipped \(no CHECK line in \d+ files\)$/m);
  expect(stdout).toMatch(/jig: 1 passed \(code-health\), 3 skipped \(checklint, wiki, workflow\)\n$/);
  expect(code).toBe(0);
  expect((await repo.run("jig", ["check", "--format", "github"])).stdout).toContain("SKIPPED::wiki was skipped");
});

test("where nothing applies it exits 2", async () => {
  const result = await project({ "notes.txt": "hello" }).run("jig", ["check", "--json"]);
  expect(result.code).toBe(2);
  expect(result.json.ungraded).toMatchObject([{ code: "NOTHING_APPLIES" }]);
  expect(new Set(Object.values(statuses(result)))).toEqual(new Set(["skipped"]));
});

test("a tool that cannot grade gives 2, and beside a fault 1 with both named", async () => {
  const repo = example().write({ "eslint.config.js": "export default [" });
  expect(await repo.run("jig", ["check"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("jig: could not grade — code-health: "),
  });
  const both = await repo.write({ "entry.md": "CHECK: true\n" }).run("jig", ["check"]);
  expect(both.stdout).toContain("jig: 1 failed (checklint), 1 not graded (code-health)");
  expect(both.code).toBe(1);
});

test("--base leaves old findings and old slices alone", async () => {
  const repo = example();
  repo.edit(repo.slice, "IN_PROGRESS", "DONE").commit();
  repo.git("checkout", "--quiet", "-b", "topic");
  expect((await repo.run("jig", ["check", "--base", "main"])).code).toBe(0);
  repo.write({ "src/new.js": "export const same = (a, b) => a == b;\n" });
  const { json } = await repo.run("jig", ["check", "--base", "main", "--json"]);
  expect(json.findings.filter(({ severity }) => severity === "error")).toMatchObject([{ file: "src/new.js" }]);
});

test("projects below the folder are all checked, and another folder's specs are not", async () => {
  const repo = example().write({ "apps/web/package.json": "{}", "apps/web/a.js": "export default (a) => a == 1;\n" });
  repo.edit(repo.slice, "IN_PROGRESS", "DONE");
  const result = await repo.run("jig", ["check", "apps", "--json"]);
  expect(statuses(result)).toMatchObject({ "code-health": "findings", workflow: "skipped" });
  expect(result.json.findings).toContainEqual(expect.objectContaining({ file: "web/a.js", code: "eqeqeq" }));
});

test.each([
  [["check", "missing"], "there is no folder missing"],
  [["check", "a", "b"], "takes one folder"],
  [["check", "--base", "nope"], 'git knows no commit "nope"'],
  [["chek"], "Did you mean check?"],
  [[], "no command was given"],
])("jig %j exits 2", async (args, message) => {
  expect(await repository().run("jig", args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("jig reaches each of the other commands, with their input and exit code", async () => {
  for (const command of ["checklint", "code-health", "review", "wiki", "wiki-check", "workflow"]) {
    expect(await run("jig", [command, "--help"])).toEqual(await run(command, ["--help"]));
  }
  expect(await run("jig", ["checklint", "-"], { input: "CHECK: true" })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("TAUTOLOGY"),
  });
});
