import { expect, test } from "vitest";
import { PAGES, wikiProject } from "../wiki.fixture.ts";

test("what lies below pages/ and is not checked is named", async () => {
  const names = ["a.markdown", "b/c.MD", "d.mdx", "notes.txt", ".DS_Store", "goals.md~", "old/e.mdx"];
  const files = Object.fromEntries(names.map((name) => [`${PAGES}/${name}`, "It is uncited."]));
  const wiki = await wikiProject({}, { ...files, ".jig/config.yaml": `exclude: ["${PAGES}/old/**"]` });
  wiki.link(`${PAGES}/linked`, "../../../src");
  expect((await wiki.check()).findings.map(({ code, severity, file }) => `${severity} ${code} ${file}`)).toEqual(
    ["a.markdown", "b/c.MD", "d.mdx", "linked"].map((name) => `warning UNCHECKED_FILE ${PAGES}/${name}`),
  );
  expect(await wiki.run("wiki", ["check"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`wiki: not checked, since only .md files are pages: ${PAGES}/notes.txt\n`),
  });
});
