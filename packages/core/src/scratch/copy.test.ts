import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "@jig/testing";
import { expect, test } from "vitest";
import { withScratchCopy } from "./copy.ts";

test.concurrent("generated inputs are copied, and caches and other checkouts are not", async () => {
  const repo = repository({ ".gitignore": "dist\ntarget\n.trees\n*.gen.js\nhuge.bin\n", "src/a.js": "" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", repository({ "in.js": "" }).root, "lib");
  repo.commit();
  repo.git("worktree", "add", "--quiet", ".trees/other");
  repo.write({ "dist/i.html": "built", "src/x.gen.js": "", "target/CACHEDIR.TAG": "", "huge.bin": "" });
  truncateSync(repo.path("huge.bin"), 600 * 1024 * 1024);
  await withScratchCopy(repo.root, { commit: "HEAD", withGenerated: true }, async ({ root, leftOut }) => {
    const paths = ["dist/i.html", "src/x.gen.js", "lib/in.js", "lib/.git", "target", ".trees/other", "huge.bin"];
    expect(paths.filter((path) => existsSync(join(root, path)))).toEqual(paths.slice(0, 3));
    expect(leftOut).toEqual(["huge.bin"]);
    writeFileSync(join(root, "dist/i.html"), "rebuilt");
  });
  expect(repo.read("dist/i.html")).toBe("built");
});

test.concurrent(
  "a copy of the tree as it stands takes files laid over it, and runs a command with no model key",
  async () => {
    const repo = repository({ "app/a.txt": "committed", "app/gone.txt": "" }).write({ "app/a.txt": "edited" });
    await withScratchCopy(repo.path("app"), {}, async (copy) => {
      copy.write("app/b.txt", " laid");
      copy.write("app/gone.txt", undefined);
      const env = { ...process.env, ANTHROPIC_API_KEY: "made-up" };
      const { stdout } = await copy.run("sh", ["-c", 'cat *.txt; echo "$ANTHROPIC_API_KEY"; ls'], {
        cwd: ".",
        timeoutMs: 60_000,
        env,
      });
      expect(String(stdout)).toBe("edited laid\na.txt\nb.txt\n");
    });
    expect([repo.exists("app/gone.txt"), readFileSync(repo.path("app/a.txt"), "utf8")]).toEqual([true, "edited"]);
  },
);
