import { readdirSync } from "node:fs";
import { join } from "node:path";
import { exec, needs, project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { check } from "../run/run.fixture.ts";
import { proveEntry } from "../index.ts";

async function prove(repo, command, options = {}) {
  const report = await proveEntry(`CHECK: ${command}`, "HEAD", { cwd: repo.root, ...options });
  const codes = [...report.findings, ...report.ungraded].map(({ code }) => code);
  return { ...report, codes, exits: report.runs.map(({ exitCode }) => exitCode) };
}

const PROVED = { status: "clean", codes: [], exits: [0, 1, 0] };

needs("pytest", "jest", "make", "go").concurrent.for([
  "./new.sh",
  "sh new.sh",
  "bash new.sh",
  "node new.test.js",
  "node --test new.test.js",
  "python3 test_new.py",
  "python3 -m test_new",
  "pytest -q test_new.py",
  "pytest -q",
  "jest new",
  "npm run new",
  "make new",
  "go vet ./new",
  "sh -c 'cd new && test -f a.go'",
])("`%s` cannot start at the commit, which proves nothing", async (command) => {
  const repo = repository({ "package.json": "{}", Makefile: "old:\n", "go.mod": "module m\ngo 1.20\n" }).write({
    "new.sh": "#!/bin/sh\n",
    "new.test.js": "globalThis.test?.('a', () => {});",
    "test_new.py": "def test_a(): pass\n",
    "package.json": '{ "scripts": { "new": "sh new.sh" } }',
    Makefile: "new:\n\tsh new.sh\n",
    "new/a.go": "package a\n",
  });
  const { status, ungraded } = await prove(repo, command);
  expect(ungraded).toMatchObject([{ code: "NOT_STARTED", cause: expect.stringMatching(/^at HEAD, /) }]);
  expect(status).toBe("ungraded");
});

test.concurrent("a test that cannot import the new code did start, and so did a look for a new file", async () => {
  const repo = repository({ "api/old.js": "" }).write({ "api/t.js": "require('./new.js');", "api/new.js": "" });
  expect(await prove(repo, "node t.js", { cwd: repo.path("api"), carry: ["t.js"] })).toMatchObject(PROVED);
  expect(await prove(repo, "test -f api/new.js")).toMatchObject(PROVED);
});

test.concurrent("a change that removes or renames a file can be proved", async () => {
  const repo = repository({ "a/old.txt": "text\n", gone: "x" });
  repo.git("mv", "a", "b");
  repo.remove("gone");
  repo.write({ "gone/now-a-folder": "" });
  expect(await prove(repo, "test ! -e a/old.txt -a -f b/old.txt -a -d gone")).toMatchObject(PROVED);
});

test.concurrent("a failure that only the copy causes proves nothing", async () => {
  const repo = repository({
    ".gitignore": ".env\n",
    "t.sh": "grep -q key .env && grep -q new a.txt\n",
    "a.txt": "old",
  });
  repo.write({ ".env": "key", "a.txt": "new" });
  expect(await check(repo, "sh t.sh", ["--prove", "HEAD"])).toMatchObject({ code: 2, codes: ["INCONCLUSIVE"] });
  expect(await prove(repo, "sh t.sh", { carry: [".env"] })).toMatchObject(PROVED);
});

test.concurrent("installed packages are usable in the copy, and a workspace link leads to the old code", async () => {
  const repo = repository({
    ".gitignore": "node_modules\n",
    "lib/index.js": "module.exports = 1;",
    "t.js": "process.exitCode = Number(require('lib') !== require('two'));",
  });
  repo.write({ "lib/index.js": "module.exports = 2;", "node_modules/two/index.js": "module.exports = 2;" });
  expect(await prove(repo.link("node_modules/lib", "../lib"), "node t.js")).toMatchObject(PROVED);
});

const FINDER = (root) => `import sys, importlib.util
class EditableFinder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name == "app":
            return importlib.util.spec_from_file_location(name, ${JSON.stringify(join(root, "src/app/__init__.py"))})
sys.meta_path.append(EditableFinder)
`;

// The two ways in which build backends write an editable install.
needs("python3").concurrent.for([
  ["a path", "inside", (root) => ({ "app.pth": join(root, "src") })],
  ["an import hook", "outside", (root) => ({ "app.pth": "import app_finder", "app_finder.py": FINDER(root) })],
])("an editable install by %s, in an environment %s the tree, leads to the old code", async ([, where, install]) => {
  const repo = repository({ ".gitignore": ".venv\n", "src/app/__init__.py": "", "src/app/value.py": "N = 1\n" });
  const home = where === "inside" ? repo : project();
  await exec("python3", ["-m", "venv", "--without-pip", home.path(".venv")]);
  const site = `.venv/lib/${readdirSync(home.path(".venv/lib"))[0]}/site-packages`;
  for (const [name, text] of Object.entries({ ...install(repo.root), "two.py": "N = 2\n" })) {
    home.write({ [`${site}/${name}`]: text });
  }
  repo.write({ "src/app/value.py": "N = 2\n" });
  const env = { ...process.env, PATH: `${home.path(".venv/bin")}:${process.env.PATH}` };
  const claim = "import app.value, two; assert app.value.N == two.N";
  const inChild = `import subprocess, sys; subprocess.run([sys.executable, "-c", "${claim}"], env={"PYTHONPATH": "x"}, check=True)`;
  for (const code of [claim, inChild]) {
    const report = await prove(repo, `python -c '${code}'`, { env });
    expect(report).toMatchObject(PROVED);
    expect(report.runs[1].output).toContain("AssertionError");
  }
});

test.concurrent("a carried file is never written through a link in the copy", async () => {
  const outside = project({ "t.sh": "untouched" });
  const repo = repository({ "a.txt": "old" }).link("tests", outside.root);
  repo.commit();
  await repo.shell("rm tests");
  repo.write({ "tests/t.sh": "grep -q new a.txt\n", "a.txt": "new" });
  expect(await prove(repo, "sh tests/t.sh", { carry: ["*.sh"] })).toMatchObject(PROVED);
  expect(outside.read("t.sh")).toBe("untouched");
});

test.concurrent.each([
  [repository, ["--prove", "nope"], "UNKNOWN_REF"],
  [repository, ["--prove", "HEAD", "--carry", "nope/**"], "USAGE"],
  [project, ["--prove", "HEAD"], "NOT_A_REPOSITORY"],
])("a proof that cannot be made runs nothing (%#)", async (make, flags, code) => {
  const folder = make({ mark: "#!/bin/sh\ntouch marked\n" });
  expect(await check(folder, "./mark", flags)).toMatchObject({ code: 2, codes: [code] });
  expect(folder.exists("marked")).toBe(false);
});

test("a new package has its own dependencies in the copy", async () => {
  const repo = repository({ ".gitignore": "node_modules\n", "check.js": 'require("./packages/new");' });
  repo.write({ "packages/new/index.js": 'require("dep");', "packages/new/node_modules/dep/index.js": "" });
  expect(await prove(repo, "node check.js")).toMatchObject(PROVED);
});

test.concurrent("what the base gained after the fork proves nothing about the branch", async () => {
  const repo = repository({ "a.txt": "ok" });
  repo.git("branch", "topic");
  repo.write({ "a.txt": "reworded" }).commit();
  repo.git("switch", "--quiet", "topic");
  const { findings } = await proveEntry("CHECK: grep -q ok a.txt", "main", { cwd: repo.write({ README: "" }).root });
  expect(findings.map(({ code }) => code)).toEqual(["VACUOUS"]);
});

test.concurrent("where files were carried and more are needed, the advice names them", async () => {
  const repo = repository({ "a.txt": "old" }).write({ "t.sh": "true\n", "b.txt": "" });
  const { stderr } = await repo.run("checklint", ["--prove", "HEAD", "--carry", "b.txt", "-"], {
    input: "CHECK: sh t.sh\n",
  });
  expect(stderr).toContain("it needs more than b.txt");
});
