import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { SITE } from "../site/site.fixture.ts";
import { FOOTNOTE, page, PAGES, wikiProject } from "../wiki.fixture.ts";

const kitchen = () =>
  wikiProject({
    kettle: page(`It boils.[^a]\n\n${FOOTNOTE}`, 'audience = "user"'),
    "kettle/lid": page("", 'status = "draft"'),
  });

test.concurrent("build writes the site and the dates, and reports both", async () => {
  const wiki = await kitchen();
  wiki.remove("docs/wiki/UPDATED.toml");
  const { code, stdout } = await wiki.run("wiki", ["build"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^wiki: kettle +2 words +1 cited +0 missing$/m);
  expect(stdout).toContain(`wiki: 1 draft: kettle/lid\nwiki: 3 pages written to ${wiki.path(SITE)}\n`);
  for (const file of ["index.html", "kettle/source/index.html", "kettle/index.md", "llms.txt"]) {
    expect(wiki.read(`${SITE}/.wiki-build`)).toContain(`  ${file}\n`);
    expect(wiki.exists(`${SITE}/${file}`)).toBe(true);
  }
  expect((await wiki.check()).status).toBe("clean");

  const before = wiki.snapshot();
  expect((await wiki.run("wiki", ["build", "--json"])).json).toMatchObject({
    status: "clean",
    checked: { pages: 3 },
    out: wiki.path(SITE),
    drafts: ["kettle/lid"],
    strays: [],
  });
  expect(wiki.snapshot()).toEqual(before);
});

test.concurrent("a build that stops changes nothing, dates included", async () => {
  const wiki = await kitchen();
  await wiki.run("wiki", ["build"]);
  const before = wiki
    .write({ [`${PAGES}/kettle.md`]: page("New."), [`${PAGES}/kettle/z.md`]: page("![x](gone.png)") })
    .snapshot();
  const { code, stderr } = await wiki.run("wiki", ["build"]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^wiki: .*z\.md:6: the picture gone.png has no record.*\n$/),
  ]);
  expect(wiki.snapshot()).toEqual(before);
});

test.concurrent("user clears a published site out of the same folder", async () => {
  const wiki = await kitchen();
  const elsewhere = project();
  const build = (...args) => elsewhere.run("wiki", ["--root", wiki.root, ...args]);
  expect((await build("publish", "out")).code).toBe(0);
  expect(elsewhere.read("out/kettle/index.html")).toContain('href="../kettle/lid/"');
  elsewhere.write({ "out/CNAME": "k.example" });
  expect((await build("user", "out")).stdout).toContain("wiki: 1 page written");
  await build("user", "fresh");
  const below = (folder) =>
    Object.entries(elsewhere.snapshot()).flatMap(([path, hash]) =>
      path.startsWith(folder) ? [[path.slice(folder.length), hash]] : [],
    );
  expect(below("out/").filter(([path]) => path !== "CNAME")).toEqual(below("fresh/"));
  expect(elsewhere.read("out/CNAME")).toBe("k.example");
});

test.concurrent("publish refuses a user edition and an edit, and build names an edit that it undoes", async () => {
  const wiki = await kitchen();
  for (const args of [["user", "help"], ["publish", "www"], ["build"]]) await wiki.run("wiki", args);
  const before = wiki.write({ "www/index.html": "mine", [`${SITE}/llms.txt`]: "mine" }).snapshot();
  expect(await wiki.run("wiki", ["publish", "help"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("holds a user edition"),
  });
  expect(await wiki.run("wiki", ["publish", "www"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("edits to index.html"),
  });
  expect(wiki.snapshot()).toEqual(before);
  expect((await wiki.run("wiki", ["build"])).stdout).toContain("replaced, though not as a build left them: llms.txt");
});

test.concurrent("user lists the links to internal pages, whose text stays", async () => {
  const body =
    "See\n[the *merger*](plans.md#a), [this](kettle.md) and [none](gone.md).\n\n| a |\n|---|\n| [Plans][p] |\n\n[p]: plans.md\n[^a]: [x](plans.md)";
  const wiki = await wikiProject({ kettle: page(body, 'audience = "user"'), plans: page() });
  const file = `${PAGES}/kettle.md`;
  expect((await wiki.run("wiki", ["user", "out", "--json"])).json.internalLinks).toEqual([
    { file, line: 8, page: "plans", text: "the merger" },
    { file, line: 12, page: "plans", text: "Plans" },
  ]);
  expect((await wiki.run("wiki", ["user", "out"])).stdout).toContain(
    `${file}:8: the link to the internal page plans is gone, but users can read its text, “the merger”`,
  );
});

test.concurrent.each([
  [["publish"], "no output folder was named"],
  [["user", ""], "no output folder was named"],
  [["publish", "a", "b"], 'unexpected argument "b"'],
  [["build", "out"], 'unexpected argument "out"'],
  [["publish", "."], "is not empty and holds no built wiki"],
  [["user", "src/kettle.js"], "is not a folder"],
  [["publish", `${PAGES}/out`], "is in the wiki's own pages/ folder"],
  [["build", "--wiki", "nowhere"], "there is no wiki at nowhere"],
  [["serve", "--port", "70000"], "--port needs a number"],
])("wiki %j exits 2 and writes nothing", async (args, cause) => {
  const wiki = await kitchen();
  const before = wiki.write({ [`${PAGES}/kettle.md`]: page("Undated.") }).snapshot();
  expect(await wiki.run("wiki", args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(wiki.snapshot()).toEqual(before);
});
