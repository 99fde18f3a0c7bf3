// The hooks as pre-commit runs them, but from this checkout, which is built already. test/packaging installs them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { example, exec, needs, project, repository, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

const HOOKS = parse(readFileSync(join(ROOT, ".pre-commit-hooks.yaml"), "utf8"));
const ENTRY = join(ROOT, "ci/pre-commit.js");

async function install(repo, ids = HOOKS.map(({ id }) => id), args = []) {
  const hooks = HOOKS.filter(({ id }) => ids.includes(id)).map((hook) => ({
    ...hook,
    entry: hook.entry.replace("ci/pre-commit.js", JSON.stringify(ENTRY)),
    args,
  }));
  repo.write({ ".pre-commit-config.yaml": JSON.stringify({ repos: [{ repo: "local", hooks }] }) });
  await exec("pre-commit", ["install"], { cwd: repo.root });
  return async (line: string) => {
    const { stdout } = await repo.shell(`${line} 2>&1`);
    expect(stdout.match(/(Passed|Failed)$/gm), stdout).toHaveLength(ids.length);
    return [...stdout.matchAll(/hook id: (.*)\n- exit code: (\d)/g)].map(([, id, code]) => `${id} ${code}`);
  };
}

const COMMIT = "git add --all && git commit --quiet --message change";

needs("pre-commit")("a first commit is checked whole, and a tool with nothing to check lets it through", async () => {
  const repo = project({ "entry.md": "CHECK: true\n" });
  repo.git("init", "--quiet");
  const failures = await install(repo);
  expect(await failures(COMMIT)).toEqual(["checklint 1"]);
  repo.write({ "entry.md": "CHECK: pytest\n" });
  expect(await failures(COMMIT)).toEqual([]);
  expect(await failures("pre-commit run --all-files")).toEqual(["code-health 2", "wiki-check 2", "workflow-verify 2"]);
});

needs("pre-commit")("old faults stop no commit, but count under --all-files and in their range", async () => {
  const repo = example().write({ "entry.md": "CHECK: true\n", "notes.txt": "a\n" });
  const failures = await install(repo, ["code-health", "checklint"]);
  await repo.shell(`${COMMIT} --no-verify`);
  repo.write({ "notes.txt": "b\n" });
  expect(await failures("git commit --quiet --all --message edit")).toEqual([]);
  expect(await failures("pre-commit run --all-files")).toEqual(["code-health 1", "checklint 1"]);
  expect(await failures("pre-commit run --from-ref HEAD~2 --to-ref HEAD")).toEqual(["checklint 1"]);
});

needs("pre-commit")("a commit that only deletes is checked", async () => {
  const repo = example().write({ "notes.txt": "a\n" });
  await repo.run("wiki", ["init"]);
  const failures = await install(repo, ["wiki-check"]);
  await repo.shell(`${COMMIT} --no-verify`);
  repo.remove("notes.txt");
  expect(await failures(COMMIT)).toEqual([]);
  repo.remove("docs/wiki/pages/index.md");
  expect(await failures(COMMIT)).toEqual(["wiki-check 1"]);
});

needs("pre-commit")("a hook's args reach its command", async () => {
  const repo = repository().write({ "package.json": '{ "scripts": { "test": "jest || true" } }' });
  const failures = await install(repo, ["checklint"], ["--also", "ci"]);
  expect(await failures(COMMIT)).toEqual(["checklint 1"]);
});

test("--all-files is known even where every file is staged", async () => {
  const repo = repository({ "entry.md": "CHECK: true\n" }).write({ "entry.md": "Text.\n\nCHECK: true\n" });
  repo.git("add", "--all");
  const run = (env) => exec(process.execPath, [ENTRY, "checklint", "entry.md"], { cwd: repo.root, env });
  expect([(await run({})).code, (await run({ GIT_INDEX_FILE: ".git/index" })).code]).toEqual([1, 0]);
});

test("a range that is not checked out gets no verdict", async () => {
  const repo = repository();
  const to = repo.write({ "entry.md": "CHECK: true\n" }).commit();
  repo.git("checkout", "--quiet", "HEAD~1");
  const env = { PRE_COMMIT_FROM_REF: "HEAD", PRE_COMMIT_TO_REF: to };
  const { code, stderr } = await exec(process.execPath, [ENTRY, "checklint"], { cwd: repo.root, env });
  expect([code, stderr]).toEqual([2, expect.stringContaining("is not checked out")]);
});
