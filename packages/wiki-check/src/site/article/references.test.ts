import { expect, test } from "vitest";
import { FOOTNOTE, page, PAGES, wikiProject } from "../../wiki.fixture.ts";
import { articleOf, filesOf } from "../site.fixture.ts";

const textOf = (html) => html.replace(/<[^>]+>/g, "");
const article = async (wiki) => articleOf((await filesOf(wiki))["kettle/index.html"]!);
const source = (degrees) =>
  `export function boil() {\n  return ${degrees};\n}\n\nexport class Lid {\n  open() {\n    return true;\n  }\n}\n`;

test("a citation shows its code, and is marked once that has changed", async () => {
  const body = `It boils.[^a] It opens.[^b] It is hot.[^a]\n\n${FOOTNOTE}\n[^b]: \`src/kettle.js\` — \`Lid.open()\``;
  const wiki = await wikiProject({ kettle: page(body) }, { "src/kettle.js": source(100) });
  expect((await wiki.run("wiki", ["audit", "kettle"])).code).toBe(0);
  const audited = await article(wiki);
  expect(audited).toContain('<span class="hljs-number">100</span>');
  expect(textOf(audited)).toMatch(/src\/kettle.js:6–8 · Lid.open\(\)6\n7\n8open\(\) \{\n {2}return true;\n\}/);
  expect(audited).not.toContain("changed");

  const changed = await article(wiki.write({ "src/kettle.js": source(90) }));
  expect(changed.match(/(?<=class="cite)[^"]*/g)).toEqual([" changed", "", " changed"]);
  expect(textOf(changed)).toContain("The code behind 1 citation has changed since the last audit: [1]");
  expect(textOf(changed)).toContain("src/kettle.js:1–3 · boil() changed since the audit");

  wiki.remove("src/kettle.js");
  expect(textOf(await article(wiki))).toContain("The code behind 2 citations has changed");
});

test.each([
  ["a missing file", "It is.[^b]\n\n[^b]: `src/gone.js` — `boil()`", "whose code is missing", "cited code is missing"],
  [
    "a missing symbol",
    "It is.[^b]\n\n[^b]: `src/kettle.js` — `freeze()`",
    "whose code is missing",
    "cited code is missing",
  ],
  ["missing lines", "It is.[^b]\n\n[^b]: `src/kettle.js:90` — there", "whose code is missing", "cited code is missing"],
  ["more code", "It is.[^b]\n\n[^b]: `src/kettle.js` — `Lid.open()`", "which has not been audited", "not audited"],
  [
    "the same code for a new claim",
    "It is.[^b]\n\n[^b]: `src/kettle.js` — `boil()`",
    "which has not been audited",
    "not audited",
  ],
])("a citation of %s, added after the audit, is marked", async (_, added, label, badge) => {
  const body = `It boils.[^a]\n\n${FOOTNOTE}`;
  const wiki = await wikiProject({ kettle: page(body) }, { "src/kettle.js": source(100) });
  expect((await wiki.run("wiki", ["audit", "kettle"])).code).toBe(0);
  const html = await article(wiki.write({ [`${PAGES}/kettle.md`]: page(`${body}\n\n${added}`) }));
  expect(html.match(/(?<=aria-label=")Citation[^"]*/g)).toEqual(["Citation 1", `Citation 2, ${label}`]);
  expect(html.match(/(?<=class="badge">)[^<]*/g)).toEqual([badge]);
  expect(html).toMatch(/class="notice">.*1 citation.*href="#ref:2"/);
});

test("on a page that was never audited, only missing code is marked", async () => {
  const wiki = await wikiProject({ kettle: page(`It is.[^a] It is.[^b]\n\n${FOOTNOTE}\n[^b]: \`src/gone.js\` — all`) });
  expect((await article(wiki)).match(/(?<=class="cite)[^"]*/g)).toEqual(["", " changed"]);
});

test("a long excerpt is cut", async () => {
  const notes = `${"x".repeat(5000)}\n${"line\n".repeat(99)}`;
  const text = textOf(
    await article(await wikiProject({ kettle: page("It is.[^a]\n\n[^a]: `src/a.cfg` — all") }, { "src/a.cfg": notes })),
  );
  expect(text).toContain(`40${"x".repeat(240)}…\n`);
  expect(text).toContain("… and 60 more lines");
});

test("no edition shows a file that git ignores, one outside the project, or one that a link leads to there", async () => {
  const paths = ["src/open.js", "src/private.js", "src/door.js", "../outside.js", "src/alias.js"];
  const body = paths.map((path, index) => `It is.[^${index}]\n\n[^${index}]: \`${path}\` — all of it`).join("\n\n");
  const outer = await wikiProject(
    { kettle: page(body) },
    {
      "outside.js": "SECRET",
      "inner/.gitignore": "private.js\n",
      "inner/src/private.js": "SECRET",
      "inner/src/open.js": "PUBLIC",
    },
  );
  outer
    .link("inner/src/door.js", "../../outside.js")
    .link("inner/src/alias.js", "private.js")
    .git("init", "--quiet", "inner");
  const wiki = { place: { ...outer.place, root: outer.path("inner") } };
  for (const edition of ["build", "publish"] as const) {
    const all = Object.values(await filesOf(wiki, edition)).join();
    expect([all.includes("PUBLIC"), all.includes("SECRET")]).toEqual([true, false]);
  }
});
