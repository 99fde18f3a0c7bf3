import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { writeSite } from "../site/output/write-site.ts";
import { stampsOf } from "../site/serve/watch.ts";
import { page, PAGES, wikiProject } from "../wiki.fixture.ts";
import { subjectDigest } from "./pictures.ts";

const RECORDS = "docs/wiki/images/PICTURES.toml";

test.each([".git", ".git/HEAD"])("a folder of pages with its own %s is named, and not checked", async (mark) => {
  const wiki = await wikiProject({}, { [`${PAGES}/${mark}`]: "" });
  wiki.write({ [`${PAGES}/other/${mark}`]: "", [`${PAGES}/other/a.md`]: "No front matter." });
  const { code, stdout } = await wiki.run("wiki", ["check"]);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`not checked: ${PAGES}/other, which has its own .git`)]);
  expect(stdout).toContain("1 page,");
});

test("a picture does not depict a checkout inside its folder, yet a digest that covered one still holds", async () => {
  const files = { "docs/wiki/images/a.svg": "", "src/other/.git": "", "src/other/b.js": "1" };
  const wiki = await wikiProject({ a: page() }, files);
  const picture = { name: "a.svg", depicts: ["src"] };
  const [digest, earlier] = [false, true].map((entersCheckouts) =>
    subjectDigest(wiki.place, picture, { entersCheckouts }),
  );
  const codesWith = async (recorded) => {
    wiki.write({ [RECORDS]: `["a.svg"]\ndepicts = ["src"]\ndigest = "${recorded}"\n` });
    return (await wiki.check()).findings.map(({ code }) => code);
  };
  expect(await codesWith(earlier)).toEqual([]);
  wiki.write({ "src/other/b.js": "2" });
  expect(await codesWith(digest)).toEqual([]);
  wiki.write({ "src/kettle.js": "" });
  expect(await codesWith(digest)).toEqual(["STALE_PICTURE"]);
});

test("the server does not watch another checkout", () => {
  const tree = project({ "a.md": "", "other/.git": "", "other/a.md": "" });
  const before = stampsOf([tree.root]);
  expect(stampsOf([tree.write({ "other/a.md": "new" }).root])).toEqual(before);
  expect(stampsOf([tree.write({ "a.md": "new" }).root])).not.toEqual(before);
});

test("a build neither reads nor writes another checkout in its output folder", () => {
  const tree = project();
  const site = new Map([["assets/wiki.css", ""]]);
  writeSite(tree.root, site);
  tree.write({ "other/.git": "", "other/index.html": "theirs" });
  expect(writeSite(tree.root, site).strays).toEqual([]);
  expect(() => writeSite(tree.root, site.set("other/index.html", "ours"))).toThrow("other is in the way");
});
