import { writeFileSync } from "node:fs";
import { needs, project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { Checkout } from "./checkout.ts";

const changeOf = ({ root }, ref = "HEAD") => new Checkout(root).change(ref);
const changed = async (repo, ref) =>
  (await (await changeOf(repo, ref)).files()).map(({ kind, path }) => `${kind} ${path}`);

test.concurrent.each(["--assume-unchanged", "--skip-worktree"])("%s hides no edit", async (flag) => {
  const repo = repository({ "a.js": "1\n", "b.js": "1\n" });
  repo.git("update-index", flag, "a.js", "b.js");
  const before = repo.write({ "a.js": "22\n" }).snapshot();
  expect(await changed(repo)).toEqual(["modified a.js"]);
  expect(repo.snapshot()).toEqual(before);
});

test.concurrent("a committed edit that is hidden behind the old text on disk is refused", async () => {
  const repo = repository({ "a.js": "harmless\n" });
  repo.write({ "a.js": "bad\n" }).commit();
  repo.git("update-index", "--assume-unchanged", "a.js");
  await expect(changed(repo.write({ "a.js": "harmless\n" }), "HEAD~1")).rejects.toMatchObject({ code: "HIDDEN_EDIT" });
});

test.concurrent.each([[[]], [["--sparse-index"]]])(
  "what a sparse checkout %j left out is read from git",
  async (flags) => {
    const repo = repository({ "src/a.js": "1\n", "lib/old.js": "1\n" });
    repo.write({ "lib/new.js": "2\n" }).commit();
    const hash = await new Checkout(repo.root).hashOf("lib/new.js");
    repo.git("sparse-checkout", "set", ...flags, "src");
    repo.write({ "out/note.txt": "3\n" });
    expect(await changed(repo, "HEAD~1")).toEqual(["added lib/new.js", "added out/note.txt"]);
    const checkout = new Checkout(repo.root);
    expect([await checkout.hashOf("lib/new.js"), String(await checkout.read("lib/new.js"))]).toEqual([hash, "2\n"]);
    expect(await checkout.files()).toEqual(["lib/new.js", "lib/old.js", "out/note.txt", "src/a.js"]);
  },
);

test.concurrent("a submodule's new commit shows, whatever its settings say", async () => {
  const repo = repository();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", repository({ a: "1" }).root, "lib");
  repo.git("config", "--file", ".gitmodules", "submodule.lib.ignore", "all");
  repo.git("config", "diff.ignoreSubmodules", "all");
  repo.commit();
  repo.git("-C", "lib", "commit", "--allow-empty", "--message", "next");
  expect(await changed(repo)).toEqual(["modified lib"]);
});

needs("git-lfs")("a Git LFS file has one hash, as a pointer and as itself", async () => {
  const repo = repository();
  repo.git("lfs", "install", "--local");
  repo.git("lfs", "track", "*.png", "*.csv");
  repo.write({ "a.png": Buffer.alloc(2000), "a.csv": "\ufeffa,b\r\n" }).commit();
  const clone = project();
  clone.git("clone", "--quiet", repo.root, ".");
  for (const file of ["a.png", "a.csv"]) {
    expect(clone.read(file)).toContain("oid sha256:");
    expect(await new Checkout(clone.root).hashOf(file)).toBe(await new Checkout(repo.root).hashOf(file));
  }
});

// macOS has no such names.
test.runIf(process.platform === "linux")(
  "a file whose name is not UTF-8 is refused, and never taken for deleted",
  async () => {
    const repo = repository();
    writeFileSync(Buffer.concat([Buffer.from(`${repo.root}/caf`), Buffer.from([0xe9]), Buffer.from(".js")]), "1");
    const change = await changeOf(repo);
    const [{ path }] = await change.files();
    expect(await change.checkout.files()).toEqual([path]);
    await expect(change.checkout.hashOf(path)).rejects.toMatchObject({ code: "UNREADABLE" });
  },
);
