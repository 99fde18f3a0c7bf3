import { describe, expect, test } from "vitest";
import { docsProject, faultsOfChange, places } from "../plain.fixture.ts";

describe("faults that the base has too", () => {
  test("are counted apart, and one more of them is new", async () => {
    const repo = docsProject({ "README.md": "[a](gone.md)\n" }).write({ "README.md": "Top.\n\n[a](gone.md)\n" });
    const { findings, omissions } = await repo.check("main");
    expect([findings, omissions]).toEqual([[], [{ code: "OLD_FINDINGS", message: expect.stringMatching(/: 1$/) }]]);
    repo.write({ "README.md": "[a](gone.md)\n[b](gone.md)\n" });
    expect(places(await repo.faults("main"))).toEqual(["README.md:2 DEAD_LINK"]);
  });

  test("stay old in a doc that moves, and in text that moves to another doc", async () => {
    const [a, b] = ["# A\n\nSome words of its own.\n\n[x](gone.md)\n", "[y](lost.md)\n"];
    expect(
      await faultsOfChange(
        { "a.md": a, "b.md": b },
        { "a.md": null, "docs/a.md": a, "b.md": "B\n", "c.md": `C\n${b}` },
      ),
    ).toEqual([]);
  });
});

describe("paths", () => {
  const FILES = {
    "src/kettle.py": "print('boil')\n",
    "src/lid.py": "lid\n",
    "deploy.sh": "go\n",
    "examples/server.js": "s\n",
  };

  test("a renamed file is named with its successor, once a line", async () => {
    const readme =
      "[`src/kettle.py`](src/kettle.py)\nIn src/kettle.py, or\n`kettle.py`.\n\n```python\nopen('src/kettle.py')\n```\n";
    const faults = await faultsOfChange(
      { ...FILES, "README.md": readme },
      { "src/kettle.py": null, "src/pot.py": FILES["src/kettle.py"] },
    );
    expect(faults).toEqual([
      "README.md:1 DEAD_LINK the link to src/kettle.py leads to no file; it is now at src/pot.py",
      ...[2, 3, 6].map((line) => `README.md:${line} PATH_GONE this change removed src/kettle.py; it is now src/pot.py`),
    ]);
  });

  test("a doc that moves is told where its links lead now", async () => {
    const guide = "See [the lid](src/lid.py).\n";
    expect(await faultsOfChange({ ...FILES, "guide.md": guide }, { "guide.md": null, "docs/guide.md": guide })).toEqual(
      ["docs/guide.md:1 DEAD_LINK the link to src/lid.py leads to no file; it is now at ../src/lid.py"],
    );
  });

  test("a moved file breaks a command, and not its bare name", async () => {
    const readme = "`deploy.sh` deploys.\n\n```sh\nsh deploy.sh\n```\n";
    const faults = await faultsOfChange(
      { ...FILES, "README.md": readme },
      { "deploy.sh": null, "ops/deploy.sh": "go\n" },
    );
    expect(faults).toEqual(["README.md:4 PATH_GONE this change removed deploy.sh; it is now ops/deploy.sh"]);
  });

  test("an example's name, and history, are left alone", async () => {
    const docs = {
      "README.md": "Run `server.js`.\n",
      "CHANGELOG.md": "`src/lid.py`\n",
      "docs/decisions/1.md": "`src/lid.py`\n",
    };
    expect(await faultsOfChange({ ...FILES, ...docs }, { "examples/server.js": null, "src/lid.py": null })).toEqual([]);
  });
});

describe("definitions", () => {
  const python = (name: string) => `def ${name}(url, retries=3):\n    return connect(url, retries)\n`;

  test("a renamed function is found in prose, spans and blocks", async () => {
    const readme =
      "Call make_client first.\n`make_client()`\n\n```python\nfrom pot import make_client\npot.make_client('x')\n```\n";
    const after = { "pot/api.py": `# Once make_client.\n${python("build_client")}` };
    expect(await faultsOfChange({ "pot/api.py": python("make_client"), "README.md": readme }, after)).toEqual(
      [1, 2, 5, 6].map(
        (line) =>
          `README.md:${line} DEFINITION_GONE this change removed \`make_client\` from pot/api.py; \`build_client\` took its place`,
      ),
    );
  });

  test.each([
    ["a.ts", "export const MAX_SIZE = 3;\n", "`MAX_SIZE`"],
    ["a.js", "exports.boil = function () {};\n", "`boil()`"],
    ["a.go", "package a\nfunc (k *Kettle) Boil() {}\n", "`kettle.Boil()`"],
    ["a.rs", "pub struct Kettle;\n", "`Kettle`"],
    ["A.java", "class A { void boilWater() {} }\n", "`a.boilWater()`"],
    ["a.php", "<?php function boil_water() {}\n", "`boil_water($x)`"],
  ])("one that leaves %s", async (file, code, mention) => {
    expect(places(await faultsOfChange({ [file]: code, "README.md": mention }, { [file]: null }))).toEqual([
      "README.md:1 DEFINITION_GONE",
    ]);
  });

  test.each([
    ["it moved", { "pot/b.py": python("make_client") }],
    ["it is imported from a library", { "pot/b.py": "from lib import make_client\n" }],
    ["a shim still serves it", { "pot/b.py": "def __getattr__(name):\n    if name == 'make_client': return 1\n" }],
    ["the doc was mended", { "README.md": "`build_client()`, formerly `make_client()`.\n" }],
    ["the change says so", { "README.md": "| `make_client()` | removed |\n\n## Legacy names\n\n- `make_client()`\n" }],
    ["a migration guide has it", { "README.md": "", "docs/migration-v2.md": "`make_client()`\n" }],
  ])("no fault where %s", async (_, more) => {
    const before = { "pot/api.py": python("make_client"), "README.md": "`make_client()`\n" };
    expect(await faultsOfChange(before, { "pot/api.py": "", ...more })).toEqual([]);
  });

  test("a condition that says 'no longer' tells of no change", async () => {
    const before = {
      "pot/api.py": python("make_client"),
      "README.md": "Call `make_client()` when it is no longer open.\n",
    };
    expect(await faultsOfChange(before, { "pot/api.py": "" })).toEqual([expect.stringContaining("make_client")]);
  });

  test("a line that was there before is no announcement, whatever its words", async () => {
    const readme = "`make_client()` replaces the old pool.\n";
    const faults = await faultsOfChange(
      { "a.py": python("make_client"), "README.md": readme },
      { "a.py": "", "README.md": `${readme}More.\n` },
    );
    expect(places(faults)).toEqual(["README.md:1 DEFINITION_GONE"]);
  });

  test("a plain word, another library's name and a sample's own are not ours", async () => {
    const readme = "You can run it. `asyncio.run()`, `npm run x`\n\n```python\ndef my_hook(): pass\nmy_hook()\n```\n";
    const before = {
      "pot/api.py": python("run") + python("my_hook"),
      "tests/a.py": python("fake_url"),
      "README.md": `${readme}\`fake_url\``,
    };
    expect(await faultsOfChange(before, { "pot/api.py": "", "tests/a.py": "" })).toEqual([]);
  });

  test("a method is not meant by a module that its file is named after", async () => {
    const before = { "asyncio.py": "class Backend:\n    def run(self): pass\n", "README.md": "`asyncio.run(main())`" };
    expect(await faultsOfChange(before, { "asyncio.py": "" })).toEqual([]);
  });

  test("a field that is spelt anew counts where code reads it, and is its own successor", async () => {
    const model = (a: string, b: string) => `class Task:\n    ${a}: str\n    ${b}: str\n`;
    const before = { "a.py": model("mimeType", "taskId"), "README.md": "The JSON has `taskId`.\n`task.taskId`\n" };
    expect(await faultsOfChange(before, { "a.py": model("mime_type", "task_id") })).toEqual([
      "README.md:2 DEFINITION_GONE this change removed `Task.taskId` from a.py; `Task.task_id` took its place",
    ]);
  });

  test("a member that moves to a subclass is gone only from the class itself", async () => {
    const before = {
      "a.py": "class Pool:\n    def drain(self): pass\n",
      "README.md": "`pool.drain()`\n`Pool.drain()`\n",
    };
    const after = { "a.py": "class Pool: pass\nclass BigPool(Pool):\n    def drain(self): pass\n" };
    expect(places(await faultsOfChange(before, after))).toEqual(["README.md:2 DEFINITION_GONE"]);
  });

  test("a member whose name others share counts only with its owner, and not where it is inherited", async () => {
    const withClose = (name: string) => `class ${name}:\n    def close(self): pass\n`;
    const before = {
      "a.py": withClose("Pool") + withClose("File"),
      "README.md": "`Pool.close()`\n`File.close()`, `close()`\n",
    };
    const faults = await faultsOfChange(before, { "a.py": `class Pool: pass\n${withClose("File")}` });
    expect(faults).toEqual([
      "README.md:1 DEFINITION_GONE this change removed `Pool.close` from a.py; correct the text",
    ]);
    expect(await faultsOfChange(before, { "a.py": `${withClose("File")}class Pool(File): pass\n` })).toEqual([]);
  });
});

describe("scripts", () => {
  const scripts = (table: object) => JSON.stringify({ scripts: table });

  test.each([
    ["package.json", scripts({ lint: "eslint ." }), scripts({ check: "eslint ." }), "npm run lint -- --fix"],
    ["package.json", scripts({ lint: "eslint ." }), scripts({ check: "eslint ." }), "$ pnpm lint"],
    ["Makefile", "lint: deps\n\truff .\ndeps:\n", "check: deps\n\truff .\ndeps:\n", "make deps lint"],
    ["justfile", "lint dir='.':\n  ruff\n", "check dir='.':\n  ruff\n", "just lint src"],
    ["pyproject.toml", '[project.scripts]\nlint = "a:b"\n', '[project.scripts]\ncheck = "a:b"\n', "lint --all"],
  ])("a renamed one of %s", async (file, before, after, command) => {
    const readme = `Now make lint happy, and just lint it.\n\n\`\`\`sh\n${command}\n\`\`\`\n`;
    expect(await faultsOfChange({ [file]: before, "README.md": readme }, { [file]: after })).toEqual([
      `README.md:4 SCRIPT_GONE this change removed the script \`lint\` from ${file}; \`check\` took its place`,
    ]);
  });

  test("each doc goes by the packages in its reach", async () => {
    const both = scripts({ dev: "vite" });
    const before = {
      "web/package.json": both,
      "api/package.json": both,
      "web/README.md": "`npm run dev`",
      "api/README.md": "`npm run dev`",
    };
    expect(places(await faultsOfChange(before, { "web/package.json": scripts({}) }))).toEqual([
      "web/README.md:1 SCRIPT_GONE",
    ]);
  });

  test("a manifest that cannot be parsed has lost nothing", async () => {
    const before = { "package.json": scripts({ dev: "vite" }), "README.md": "`npm run dev`" };
    expect(await faultsOfChange(before, { "package.json": "{" })).toEqual([]);
  });
});

describe("headings", () => {
  const guide = (title: string) => `# Guide\n\n## ${title}\n\nRun the installer.\n\n## Use\n`;

  test("a renamed heading breaks links and references, and its successor is named", async () => {
    const readme =
      '[a](guide.md#install)\nSee "Install" in guide.md.\nSee `guide.md#install`.\nClick "Install" below.\n';
    const gone = "HEADING_GONE this change removed the heading “Install” from guide.md; “Setting up” took its place";
    expect(
      await faultsOfChange({ "guide.md": guide("Install"), "README.md": readme }, { "guide.md": guide("Setting up") }),
    ).toEqual([
      "README.md:1 DEAD_ANCHOR the link to guide.md#install names no heading of guide.md; “Setting up” took its place, at guide.md#setting-up",
      `README.md:2 ${gone}`,
      `README.md:3 ${gone}`,
    ]);
  });

  test("a section that moved to another doc is followed", async () => {
    const repo = docsProject({ "guide.md": guide("Install"), "README.md": "[a](guide.md#install)\n" });
    repo.write({ "guide.md": "# Guide\n\n## Use\n", "docs/setup.md": "# Install\n" });
    expect((await repo.check("main")).findings).toMatchObject([{ code: "DEAD_ANCHOR", fix: "docs/setup.md#install" }]);
    repo.remove("guide.md");
    expect((await repo.check("main")).findings).toMatchObject([{ code: "DEAD_LINK", fix: "docs/setup.md#install" }]);
  });
});
