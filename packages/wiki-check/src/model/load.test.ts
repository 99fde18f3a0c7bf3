import { expect, test } from "vitest";
import { FOOTNOTE, page, PAGES, SETTINGS, settings, wikiProject } from "../wiki.fixture.ts";

const A = `${PAGES}/a.md`;
const PICTURES = "docs/wiki/images/PICTURES.toml";
const UPDATED = "docs/wiki/UPDATED.toml";
const LID = { "docs/wiki/images/lid.svg": "<svg/>" };
const more = (text: string) => ({ [SETTINGS]: settings(["goals", "a"], text) });
const front = (text: string) => ({ [A]: page("", text) });

/** It has an ordinary fault, which a stoppage must hide. */
const faultyWiki = () => wikiProject({ a: page("It is uncited.") });

test.each([
  [{ [SETTINGS]: "[site]\nname = " }, `${SETTINGS}:2`, "the TOML is invalid"],
  [{ [SETTINGS]: "[[section]]" }, `${SETTINGS}:1`, "`site.name` is missing"],
  [{ [SETTINGS]: 'site.name = "K"' }, `${SETTINGS}:1`, "`section` is missing"],
  [more("[budget]\npage = 0"), `${SETTINGS}:10`, "`budget.page` must be a positive integer, not 0"],
  [more("[budget]\ngoals = 1.5"), `${SETTINGS}:10`, "`budget.goals` must be a positive integer, not 1.5"],
  [more("[budget]\nintent = true"), `${SETTINGS}:10`, "`budget.intent` must be a positive integer, not true"],
  [more('[checks]\nUNCITED = "warn"'), `${SETTINGS}:10`, 'must be "error" or "warning" or "off", not "warn"'],
  [more('[checks]\ndead-link = "off"'), `${SETTINGS}:10`, "is not the code of a check; write DEAD_LINK"],
  [{ [A]: "# Kettle\n" }, `${A}:1`, "has no front matter"],
  [{ [A]: "" }, `${A}:1`, "has no front matter"],
  [{ [A]: '+++\ntitle = "K"\n' }, `${A}:1`, "the front matter never ends"],
  [{ [A]: "+++\n+++\n" }, `${A}:2`, "`title` is missing or blank"],
  [front("hatnote = “curly”"), `${A}:5`, "write plain quotes"],
  [front('hatnote = "curly”'), `${A}:5`, "write plain quotes"],
  [front('hatnote =\u00a0"a"'), `${A}:5`, "write plain quotes and spaces"],
  [front("hatnote = oops"), `${A}:5`, "the TOML is invalid (text has no quotes)"],
  [front("hatnote = \"It's “hot” tea"), `${A}:5`, "a quote is missing"],
  [front('hatnote = tea"'), `${A}:5`, "a quote is missing"],
  [front(`categories = ["a", 'b]`), `${A}:5`, "a quote is missing"],
  [front("goals = False"), `${A}:5`, "write true or false"],
  [front("hatnote: tea"), `${A}:5`, "a key ends in a colon"],
  [front('hatnote = "a"\nhatnote = "it\'s"'), `${A}:6`, "redefine"],
  [{ [A]: "---\ntitle: Kettle\n---\n" }, `${A}:1`, "the front matter is YAML"],
  [{ [A]: `\n${page()}` }, `${A}:1`, "remove the lines above +++"],
  [{ [`${PAGES}/a/source.md`]: page() }, `${PAGES}/a/source.md`, "rename the file"],
  [front('kicker = "old"'), `${A}:5`, "`kicker` is the old name of `subtitle`"],
  [front('audience = "all"'), `${A}:5`, '`audience` must be "internal" or "user", not "all"'],
  [front('audience = "player"'), `${A}:5`, 'write "user"'],
  [front('[[infobox]]\naudience = "all"'), `${A}:6`, "`infobox.audience` must be"],
  [front('image = ["a"]'), `${A}:5`, '`image` must be a string, not ["a"]'],
  [front('intent = " "'), `${A}:4`, "`intent` is missing or blank"],
  [front("intent = 5"), `${A}:4`, "`intent` must be a string, not 5"],
  [front('categories = "Ab"'), `${A}:5`, '`categories` must be a list of strings, not "Ab"'],
  [front('goals = "false"'), `${A}:5`, "`goals` must be a boolean"],
  [front("[infobox]"), `${A}:5`, "`infobox` must be a list of tables, not a table"],
  [front(`intent = "${"word ".repeat(121)}"`), `${A}:4`, "has 121 words, over its budget of 120"],
  [{ [PICTURES]: "[" }, `${PICTURES}:1`, "the TOML is invalid"],
  [{ [PICTURES]: '"lid.svg" = 1' }, `${PICTURES}:1`, "must be a table"],
  [{ [PICTURES]: '\n["../lid.svg"]' }, `${PICTURES}:2`, "is no file name"],
  [{ [PICTURES]: '[".."]' }, `${PICTURES}:1`, "is no file name"],
  [{ [UPDATED]: "<<<<<<< HEAD" }, `${UPDATED}:1`, "the TOML is invalid"],
  [{ [UPDATED]: 'a = "2026-01-05"' }, `${UPDATED}:1`, "`a` must be a table"],
  [{ [`${PAGES}/b.md`]: page("[x](a.md)"), [`${PAGES}/b/c.md`]: page() }, `${PAGES}/b.md`, 'list "b" in the pages'],
  [{ [`${PAGES}/a/b/c.md`]: page() }, `${PAGES}/a/b/c.md`, "or add its parent page a/b.md"],
  [{ [A]: page("\n![Lid](../images/lid.svg)") }, `${A}:7`, "the picture lid.svg has no record"],
  [front('image = "lid.svg"'), `${A}:5`, "the picture lid.svg has no record"],
  [front('[[infobox]]\nrows = [{ label = "L", link = "javascript:x" }]'), `${A}:6`, "must start with http://"],
  [more('[[section]]\npages = ["gaols"]'), `${SETTINGS}:10`, 'lists "gaols", which is no page; write "goals"'],
  [
    { ...more('[[section]]\ncategories = ["Tea"]'), ...front('status = "draft"\ncategories = ["Tea"]') },
    `${SETTINGS}:10`,
    'lists "Tea", which no approved page has',
  ],
  [{ [PICTURES]: '["lid.svg"]' }, `${PICTURES}:1`, "is not in images/"],
  [{ ...LID, [PICTURES]: '["lid.svg"]\ndepicts = ["gone"]' }, `${PICTURES}:1`, "depicts gone, which does not exist"],
  [{ ...LID, [PICTURES]: '["lid.svg"]\ndepicts = [".."]' }, `${PICTURES}:1`, "which is outside the project"],
])("stoppage %#: at %2$s", async (files, place, sentence) => {
  const { findings, status } = await (await faultyWiki()).write(files).check();
  expect(status).toBe("findings");
  expect(findings).toMatchObject([{ code: "STOPPAGE", message: expect.stringContaining(sentence) }]);
  expect([findings[0].file, findings[0].line].filter(Boolean).join(":")).toBe(place);
});

test.each([
  [[SETTINGS], "the settings file is missing"],
  [[PAGES], "the pages folder is missing"],
  [[A, `${PAGES}/goals.md`], "there are no pages"],
  [[`${PAGES}/goals.md`], "the goals page is missing"],
])("without %j it stops", async (files, sentence) => {
  const wiki = await faultyWiki();
  files.forEach((file) => wiki.remove(file));
  expect((await wiki.check()).findings).toMatchObject([
    { code: "STOPPAGE", message: expect.stringContaining(sentence) },
  ]);
});

test("a picture that links out of images/, and a subject with no files, stop it", async () => {
  const wiki = (await faultyWiki()).write({ [PICTURES]: '["lid.svg"]\ndepicts = ["empty"]', "empty/x": "" });
  wiki.link("docs/wiki/images/lid.svg", wiki.path("src/kettle.js")).remove("empty/x");
  expect((await wiki.check()).findings).toMatchObject([{ message: expect.stringContaining("outside images/") }]);
  wiki.remove("docs/wiki/images/lid.svg");
  expect((await wiki.write(LID).check()).findings).toMatchObject([
    { message: expect.stringContaining("holds no files") },
  ]);
});

test("of several stoppages, the first in the format's order is the one reported", async () => {
  const wiki = (await faultyWiki()).write({ [UPDATED]: "[", [`${PAGES}/z.md`]: "", [`${PAGES}/b.md`]: "+++\n" });
  expect((await wiki.check()).findings).toMatchObject([{ file: `${PAGES}/b.md` }]);
});

test("takes a page that ends at its closing +++, stray files, and the keys and markers of later releases", async () => {
  const later = `future = 1
[family]
headings = ["Use"]
labels = ["Heat"]
table = ["Heat"]
[index]
pages = "b/*"
columns = [{ heading = "Page", field = "title" }]
total = true`;
  const pages = {
    a: page().trimEnd(),
    b: page(`{family-table}\n\n{index-table}\n\n${FOOTNOTE}`, later),
    "b/c": page(),
  };
  const strays = { [`${PAGES}/notes.txt`]: "", [`${PAGES}/._a.md`]: "\0" };
  const wiki = await wikiProject(pages, strays, '[coverage]\ninclude = ["src/**"]');
  wiki.link(`${PAGES}/.#a.md`, "an editor's lock");
  expect(await wiki.check()).toMatchObject({ status: "clean", pages: 4, findings: [] });
});
