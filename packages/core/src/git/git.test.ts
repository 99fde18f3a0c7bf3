import { readdirSync, readFileSync, realpathSync, renameSync, unlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { changedFiles, diffFrom, mergeBase, readAtCommit, resolveCommit, withCommitCopy } from "../index.ts";

test("the change holds untracked files and unstaged renames, and finding it leaves .git alone", async () => {
  const repo = repository({
    "old.js": "moved\n",
    "gone.js": "gone\n",
    "edit.js": "1\n",
    "touched.js": "same\n",
    ".gitignore": "*.log\n",
  });
  renameSync(repo.path("old.js"), repo.path("café menu.js"));
  repo.write({ "edit.js": "2\n", "-new.js": "new\n", "x.log": "" }).remove("gone.js");
  repo.git("init", "--quiet", "nested");
  utimesSync(repo.path("touched.js"), 1000, 1000);
  const before = repo.snapshot();
  expect(await changedFiles(repo.root, "HEAD")).toEqual([
    { kind: "added", path: "-new.js" },
    { kind: "renamed", from: "old.js", path: "café menu.js" },
    { kind: "modified", path: "edit.js" },
    { kind: "deleted", path: "gone.js" },
  ]);
  expect(await diffFrom(repo.root, "HEAD")).toContain("+++ b/-new.js\n@@ -0,0 +1 @@\n+new");
  expect(repo.snapshot()).toEqual(before);
});

test("paths are relative to the folder that was asked about", async () => {
  const repo = repository({ "api/a b.py": "a\n", "api/sub/c.py": "", "top.py": "" }).write({
    "api/a b.py": "b\n",
    "top.py": "x",
  });
  expect(await changedFiles(repo.path("api"), "HEAD")).toEqual([{ kind: "modified", path: "a b.py" }]);
  const contents = await readAtCommit(repo.path("api"), "HEAD", ["missing", "sub", "a b.py", "sub/c.py"]);
  expect([...contents].map(([path, bytes]) => [path, `${bytes}`])).toEqual([
    ["a b.py", "a\n"],
    ["sub/c.py", ""],
  ]);
});

test("a copy of a commit uses installed packages, but its own workspace packages", async () => {
  const repo = repository({ "packages/lib/index.js": "old", ".gitignore": "node_modules\n" });
  repo
    .write({ "packages/lib/index.js": "new", "node_modules/dep/index.js": "dep" })
    .link("node_modules/@us/lib", "../../packages/lib");
  const before = repo.snapshot();
  await withCommitCopy(repo.path("packages"), "HEAD", async ({ root, cwd }) => {
    expect(cwd).toBe(join(root, "packages"));
    expect(readFileSync(join(root, "node_modules/@us/lib/index.js"), "utf8")).toBe("old");
    expect(realpathSync(join(root, "node_modules/dep"))).toBe(repo.path("node_modules/dep"));
  });
  expect(repo.snapshot()).toEqual(before);
});

test("mirroring into a copy goes through no link, and keeps a linked dependency whole", async () => {
  const repo = repository({ "real/keep.txt": "keep" });
  repo.link("was-link", repo.path("real")).link("dead.txt", repo.path("real/absent.txt")).commit();
  for (const link of ["was-link", "dead.txt"]) unlinkSync(repo.path(link));
  const added = { "was-link/new.txt": "new", "dead.txt": "alive", "vendor/x/a.txt": "a" };
  repo.write({ ...added, "vendor/x/b.txt": "b", "was-link/node_modules/dep/index.js": "", "was-link/sub/c.txt": "" });
  repo.git("add", "was-link/new.txt");
  const before = repo.snapshot();
  for (const folder of [".", "was-link/sub"]) {
    await withCommitCopy(repo.path(folder), "HEAD", async ({ root, mirror }) => {
      await mirror(["was-link/keep.txt", ...Object.keys(added)]);
      for (const [path, text] of Object.entries({ ...added, "vendor/x/b.txt": "b" })) {
        expect(readFileSync(join(root, path), "utf8")).toBe(text);
      }
    });
  }
  expect(repo.snapshot()).toEqual(before);
  expect(readdirSync(repo.path("real"))).toEqual(["keep.txt"]);
});

test("a ref that looks like an option is only a ref", async () => {
  await expect(resolveCommit(repository().root, "--output=x")).rejects.toMatchObject({ code: "UNKNOWN_REF" });
});

test("a shallow clone with no merge base says how to fetch it", async () => {
  const origin = repository();
  origin.git("checkout", "--quiet", "-b", "topic");
  origin.commit();
  const clone = project();
  clone.git("clone", "--quiet", "--depth=1", "--no-single-branch", `file://${origin.root}`, ".");
  await expect(mergeBase(clone.root, "main")).rejects.toMatchObject({
    code: "NO_MERGE_BASE",
    advice: expect.stringContaining("--unshallow"),
  });
});
