import { expect, test } from "vitest";
import { page, PAGES, wikiProject } from "../wiki.fixture.ts";

test("lists the parents of two or more pages that declare no family", async () => {
  const plain = Object.fromEntries(["a", "a/1", "a/2", "b", "b/1", "b/1/x", "c/1", "c/2"].map((id) => [id, page()]));
  const wiki = await wikiProject({ ...plain, c: page("", "[family]") });
  expect(await wiki.run("wiki", ["families"])).toEqual({
    code: 0,
    stdout: `wiki: ${PAGES}/a.md has 2 children and no [family]\nwiki: 1 parent with no [family]\n`,
    stderr: "",
  });
});
