import { lstatSync, statSync } from "node:fs";
import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { globMatcher } from "./globs.ts";
import { listFiles } from "./list.ts";
import { decodeText, readText } from "./read.ts";
import { writeAtomic } from "./write.ts";

test.each([project, repository])("ignored files and installed packages are not listed (%#)", async (make) => {
  const { root } = make({
    ".gitignore": "build/\n*.log\n",
    "src/.gitignore": "!keep.log\n",
    "src/keep.log": "",
    "src/é b.py": "",
    "drop.log": "",
    "build/out.py": "",
    "node_modules/x/y.py": "",
  });
  expect(await listFiles(root)).toEqual([".gitignore", "src/.gitignore", "src/keep.log", "src/é b.py"]);
});

test("a folder that its repository ignores still has files", async () => {
  expect(await listFiles(repository({ ".gitignore": "tmp\n", "tmp/a.py": "" }).path("tmp"))).toEqual(["a.py"]);
});

test("text reads the same in every encoding that a BOM announces", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      const little = Buffer.from(`\ufeff${text}`, "utf16le");
      const forms = [Buffer.from(text), Buffer.from(`\ufeff${text}`), little, Buffer.from(little).swap16()];
      expect(forms.map(decodeText)).toEqual([text, text, text, text]);
    }),
  );
});

test.each([
  ["missing", "no such file"],
  ["folder", "it is a folder"],
  ["binary", "it is not text"],
])("reading %s says why it cannot", (file, reason) => {
  const { path } = project({ "folder/a": "", binary: "a\0b" });
  expect(() => readText(path(file), file)).toThrow(`cannot read ${file}: ${reason}`);
});

test("a write keeps the file's mode and a link to it", () => {
  const folder = project({ script: "#!/bin/sh" }).link("link", "script");
  writeAtomic(folder.path("link"), "new");
  expect(folder.read("script")).toBe("new");
  expect(statSync(folder.path("script")).mode & 0o777).toBe(0o755);
  expect(lstatSync(folder.path("link")).isSymbolicLink()).toBe(true);
});

test("globs match as in .gitignore", async () => {
  const matches = await globMatcher(["vendor/", "*.min.js", "/top.py", "docs/**/*.md"]);
  const paths = ["a/vendor/x.py", "a/b.min.js", "top.py", "docs/.x/a.md", "a/top.py", "vendors/x", "a/docs/b.md"];
  expect(paths.filter(matches)).toEqual(paths.slice(0, 4));
});

test("a write through a link whose target is not there yet keeps the link", () => {
  const folder = project().link("link", "later");
  writeAtomic(folder.path("link"), "new");
  expect(folder.read("later")).toBe("new");
});
