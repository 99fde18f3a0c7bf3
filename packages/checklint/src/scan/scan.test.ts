import { mkdirSync, renameSync } from "node:fs";
import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { scanFolder } from "../index.ts";

const FAULTY = "CHECK: true\n";

test.concurrent("it reports faulty lines, closes with counts, and executes and changes nothing", async () => {
  const tree = project({
    "docs/bad.md": `# Report\n${FAULTY}`,
    "docs/good.txt": "CHECK: ./mark\n",
    "docs/fenced.md": `~~~\n${FAULTY}~~~\n`,
    mark: "#!/bin/sh\ntouch marked\n",
    "image.png": `\0\n${FAULTY}`,
    ".git/x": FAULTY,
    "a/node_modules/x": FAULTY,
    "__pycache__/x": FAULTY,
  });
  const before = tree.snapshot();
  const { code, stdout } = await tree.run("checklint", ["--scan", "."]);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^docs\/bad\.md:2: error TAUTOLOGY /),
    "checklint: 1 error (checked 4 files)",
    "2 files with a CHECK line, 1 clean, 1 faulty, 1 skipped",
    "",
  ]);
  expect(code).toBe(1);
  expect(tree.snapshot()).toEqual(before);
});

test.concurrent.each(["text", "summary"])("a tree with no CHECK line says so in %s", async (format) => {
  const { code, stdout } = await project({ a: "", b: "" }).run("checklint", ["--scan", ".", "--format", format]);
  expect([code, stdout.split("\n")[0]]).toEqual([0, "checklint: found no CHECK line in 2 files"]);
});

test.concurrent.each(["nowhere", "a.md"])("%s is no tree", async (name) => {
  const { code, json } = await project({ "a.md": FAULTY }).run("checklint", ["--scan", name, "--json"]);
  expect([code, json.ungraded[0].code]).toEqual([2, "UNREADABLE"]);
});

test.concurrent("a part that cannot be read is not clean", async ({ onTestFinished }) => {
  // Permissions do not stop root, but a path that is too long for the system stops everyone.
  const { path, run } = project({ "deep/a.md": FAULTY, "good.md": "CHECK: pytest\n" });
  const name = "n".repeat(250);
  const levels = 20;
  for (let level = 0; level < levels; level++) {
    mkdirSync(path("outer"));
    renameSync(path("deep"), path(`outer/${name}`));
    renameSync(path("outer"), path("deep"));
  }
  // Nor could such a path be removed.
  onTestFinished(() => {
    for (let level = 0; level < levels; level++) {
      renameSync(path("deep"), path(`outer${level}`));
      renameSync(path(`outer${level}/${name}`), path("deep"));
    }
  });
  const { code, json } = await run("checklint", ["--scan", ".", "--json"]);
  expect(json).toMatchObject({
    status: "ungraded",
    ungraded: [{ code: "UNREADABLE", file: expect.stringMatching(/^deep(\/n+)+$/) }],
    scan: { clean: 1, faulty: 0 },
  });
  expect(code).toBe(2);
});

test.concurrent("the settings and scripts are those of the scanned project", async () => {
  const tree = project({
    "app/.jig/config.yaml": "exclude: [docs/old, '*.log']\nchecklint:\n  shell: true\n",
    "app/package.json": '{ "scripts": { "test": "jest || true" } }',
    "app/docs/a.md": "CHECK: lint && npm test\n",
    "app/docs/old/b.md": FAULTY,
    "app/docs/c.log": FAULTY,
  });
  const { json } = await tree.run("checklint", ["--scan", "app/docs", "--json"]);
  expect(json.findings).toMatchObject([{ code: "FALLBACK_ARM", file: "a.md" }]);
  expect((await scanFolder(tree.path("app/docs"))).scan).toEqual({ withCheck: 1, clean: 0, faulty: 1, skipped: 1 });
});

test("a line is found in UTF-16, across a read's boundary, after a late NUL and through a link", async () => {
  const tree = project({
    "utf16.md": Buffer.from(`\ufeff${FAULTY}`, "utf16le"),
    "long.md": `${"x".repeat(256 * 1024 - 4)}\n${FAULTY}`,
    "nul.md": `${"x".repeat(8192)}\0\n${FAULTY}`,
  });
  tree.link("link.md", "nul.md").link("loop", ".").link("broken", "nowhere");
  await tree.shell("mkfifo pipe");
  expect((await scanFolder(tree.root)).scan).toEqual({ withCheck: 4, clean: 0, faulty: 4, skipped: 3 });
});

test.each([".git", ".git/HEAD"])("a folder with its own %s is skipped, unless it is the one named", async (mark) => {
  const tree = project({ "a.md": "CHECK: t\n", [`trees/other/${mark}`]: "", "trees/other/docs/a.md": FAULTY });
  expect((await scanFolder(tree.root)).scan).toEqual({ withCheck: 1, clean: 1, faulty: 0, skipped: 1 });
  expect((await scanFolder(tree.path("trees/other"))).findings).toMatchObject([{ file: "docs/a.md" }]);
});

test("each slice of a spec is an entry of its own", async () => {
  const tree = project({
    "spec.md": "## Slice 001-01 — a\nCHECK: t\n## Slice 001-02 — b\nCHECK: u\n",
    "report.md": "## First\nCHECK: t\n## Second\nCHECK: u\n",
  });
  expect((await scanFolder(tree.root)).findings).toMatchObject([{ code: "MULTIPLE", file: "report.md" }]);
});

test("a scan of a large tree counts every file", async () => {
  const files = Array.from({ length: 6000 }, (_, n) => [`${n % 60}/${n}.md`, n % 100 === 7 ? FAULTY : "Text.\n"]);
  const { checked, scan } = await scanFolder(project({ ...Object.fromEntries(files), "binary.png": "\0" }).root);
  expect([checked.files, scan]).toEqual([6000, { withCheck: 60, clean: 0, faulty: 60, skipped: 1 }]);
});
