import { project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { ignoredAmong } from "./ignored.ts";

const FILES = {
  ".gitignore": "vendor/\n*.log\n!kept.log\n/linked\n",
  ".gitmodules": '[submodule "lib"]\n\tpath = third/lib\n',
  "src/.gitignore": "made.ts\n",
  "src/a.ts": "",
};
const IGNORED = [
  "vendor/",
  "vendor/a/b.php",
  "a b.log",
  "src/made.ts",
  "node_modules/a/b.js",
  ".git/config",
  "third/lib/a.c",
  "linked/a.ts",
];
const OTHERS = [
  "src/",
  "src/a.ts",
  "src/gone.ts",
  "made.ts",
  "kept.log",
  ":(top)a",
  "-a",
  "app/[id]/page.tsx",
  "src/a.ts/b",
];

test.each([
  ["in git", repository],
  ["outside git", project],
])("ignored paths are known %s, whether or not they exist", async (_, make) => {
  const { root } = make(FILES).link("linked", "src");
  expect([...(await ignoredAmong(root, [...OTHERS, ...IGNORED]))]).toEqual(IGNORED);
});

test("a tracked file is not ignored, whatever the rules say", async () => {
  const { root } = repository({ "vendor/ours.php": "" }).write({ ".gitignore": "vendor/\n" });
  expect([...(await ignoredAmong(root, ["vendor/ours.php", "vendor/theirs.php"]))]).toEqual(["vendor/theirs.php"]);
});

test("a git that fails is never taken to ignore nothing", async () => {
  const { root } = repository(FILES).write({ ".git/config": "[broken" });
  await expect(ignoredAmong(root, ["a.log"])).rejects.toMatchObject({ code: "GIT_FAILED" });
});
