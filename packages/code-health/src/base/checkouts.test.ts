import { needs, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { check, eslintSettings, GO, nodeProject, PYTHON } from "../projects.fixture.ts";

const OLD_FAULT =
  'package app\n\nimport (\n\t"embed"\n\t"fmt"\n)\n\n//go:embed dist\nvar F embed.FS\n\nfunc B() { fmt.Printf("%d", "s") }\n';

test.concurrent("ESLint's settings may come from a file that git ignores", async () => {
  const files = {
    ".gitignore": "node_modules\n.gen\n",
    "eslint.config.js": 'export { default } from "./.gen/rules.js";\n',
    ".gen/rules.js": eslintSettings(),
    "old.js": "debugger;\n",
  };
  const { code, found } = await check(nodeProject(files, repository).write({ "new.js": "debugger\n" }), {
    base: "HEAD",
  });
  expect([code, found]).toEqual([1, ["new.js:1 no-debugger"]]);
});

needs("go").concurrent(
  "an old finding is old where the base builds with an ignored file, and never new where it does not",
  async () => {
    const repo = repository({ ...GO, ".gitignore": "dist\n", "dist/i.html": "x", "old.go": OLD_FAULT });
    expect((await check(repo.write({ "new.go": "package app\n" }), { base: "HEAD" })).code).toBe(0);
    repo.write({ "new.go": "package app\n\nvar C = missing\n" }).commit();
    const mended = await check(repo.write({ "new.go": "package app\n" }), { base: "HEAD" });
    expect([mended.found, mended.ungraded]).toEqual([[], ["BASE_NOT_LINTED"]]);
  },
);

test.concurrent("ESLint stays out of another checkout, even one whose settings are broken", async () => {
  const repo = nodeProject({ ".gitignore": "node_modules\n.trees\n" }, repository);
  repo.git("worktree", "add", "--quiet", ".trees/other");
  repo.write({ ".trees/other/eslint.config.js": "export default [", ".trees/other/b.js": "debugger;\n" });
  expect(await check(repo)).toMatchObject({ code: 0, report: { checked: { files: 2 } } });
});

needs("ruff").concurrent("ruff stays out of a nested clone, unless that is the target", async () => {
  const repo = repository(PYTHON).write({
    "other/a.py": "import os\n",
    "other/pyproject.toml": PYTHON["pyproject.toml"],
  });
  repo.git("init", "--quiet", "other");
  expect([(await check(repo)).code, (await check(repo, { target: "other" })).code]).toEqual([0, 1]);
});

needs("ruff").concurrent(
  "source outside a sparse checkout is named, and gets no verdict where it is in the change",
  async () => {
    const repo = repository({ ...PYTHON, "src/a.py": "x = 1\n" });
    repo.write({ "lib/b.py": "import os\n" }).commit();
    repo.git("sparse-checkout", "set", "src");
    expect(await check(repo)).toMatchObject({ code: 0, text: expect.stringContaining("not checked: lib/b.py") });
    expect((await check(repo, { base: "HEAD~1" })).ungraded).toEqual(["NOT_CHECKED_OUT"]);
  },
);
