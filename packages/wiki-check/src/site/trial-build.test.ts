import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { page, wikiProject } from "../wiki.fixture.ts";
import { filesOf } from "./site.fixture.ts";

const inCategory = (name) => page("", `categories = ["${name}"]`);

test.concurrent.each([
  [
    { a: inCategory("C++"), b: inCategory("C#") },
    'the category "C#" and the category "C++" both want the address category/c/index.html',
  ],
  [
    { category: page(), "category/tea": page(), z: inCategory("Tea") },
    'the category "Tea" and the page category/tea both want',
  ],
  [{ a: page(), "a/Source": page() }, "both want the address a/Source/index.html"],
  [{ "llms.txt": page() }, "the page llms.txt and the site itself both want the address llms.txt"],
  [{ "index.html": page() }, "the page index.html and the front page both want"],
  [{ a: page(), "a/index.md": page() }, "both want the address a/index.md"],
  [{ assets: page(), "assets/wiki.css": page() }, "both want the address assets/wiki.css"],
  [{ "..": page() }, "the page .. has a name that cannot be an address"],
  [{ a: inCategory("x".repeat(300)) }, "has a name that cannot be an address"],
])("what would stop a build stops the check: %#", async (pages, message) => {
  const wiki = await wikiProject(pages);
  expect((await wiki.check()).findings).toMatchObject([
    { code: "STOPPAGE", message: expect.stringContaining(message) },
  ]);
  await expect(filesOf(wiki)).rejects.toThrow(message);
});

test("pages may share a folder with the site's own files", async () => {
  const wiki = await wikiProject({
    assets: page(),
    images: page(),
    category: inCategory("Tea"),
    index: page(),
    "index/index": page(),
    pages: page(),
  });
  expect((await wiki.check()).findings).toEqual([]);
  expect((await wiki.run("wiki", ["build"])).code).toBe(0);
});

test("a picture too large to carry stops the check", async () => {
  const wiki = await wikiProject({}, { "docs/wiki/images/PICTURES.toml": '["a.png"]', "docs/wiki/images/a.png": "" });
  truncateSync(wiki.path("docs/wiki/images/a.png"), 100 * 1024 * 1024 + 1);
  expect((await wiki.check()).findings).toMatchObject([{ code: "STOPPAGE", file: "docs/wiki/images/a.png" }]);
});
