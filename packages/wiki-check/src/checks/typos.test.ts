import { expect, test } from "vitest";
import { loadOutline } from "../model/load.ts";
import { page, PAGES, SETTINGS, settings, wikiProject } from "../wiki.fixture.ts";

const more = (text: string) => ({ [SETTINGS]: settings(["goals", "a"], text) });
const front = (text: string) => ({ [`${PAGES}/a.md`]: page("", text) });
const picture = (text: string) => ({
  "docs/wiki/images/a.png": "",
  "docs/wiki/images/PICTURES.toml": `["a.png"]\n${text}`,
});

test.each([
  [more('[check]\nUNCITED = "off"'), 9, "`check` is not known, so it is ignored; write `checks` if that is meant"],
  [more("[Budget]\npage = 5"), 9, "write `budget`"],
  [more("[budget]\npages = 5"), 10, "`budget.pages` is not known, so it is ignored; write `page`"],
  [more('[[section]]\npage = ["a"]'), 10, "write `pages`"],
  [more("calibrated = true"), 9, "move it under [budget]"],
  [more("[zebra]"), 9, "`zebra` is not known, so it is ignored; remove it"],
  [more('[words.allow_on]\ngaols = ["x"]'), 10, 'names no page; write "goals"'],
  [{ [SETTINGS]: settings(["goals", "a"]).replace("\n", '\nurl = "k.example"\n') }, 2, "is no web address"],
  [front('status = "aproved"'), 4, '`status` has the unknown value "aproved"; write "approved" if that is meant'],
  [front('status = "done"'), 4, 'write "draft" or "approved"'],
  [front('catagories = ["a"]'), 5, "write `categories`"],
  [front('[[infobox]]\nsubtitle = "a"'), 6, "move it above the first table"],
  [front('[[infobox]]\nrows = [\n{ lable = "a", missing = true }]'), 7, "`infobox.rows.lable` is not known"],
  [front('[index]\ncolumns = [7, { field = "subtitel" }]'), 6, 'write "subtitle"'],
  [picture('depict = ["src"]'), 2, "write `depicts`"],
])("typo %# is a warning: %3$s", async (files, line, message) => {
  const report = await (await wikiProject({ a: page() }, files)).check();
  expect(report.findings).toMatchObject([
    { code: "UNKNOWN_SETTING", severity: "warning", line, message: expect.stringContaining(message) },
  ]);
  expect(report.problems).toEqual([]);
});

test("a known value works in any case, and a key of the writer's own passes", async () => {
  const frontMatter =
    'status = "Approved"\naudience = "USER"\nauthor = "Ada"\ndate = 2020-01-02\ntags = []\nconstructor = 1';
  const wiki = await wikiProject({ a: page("It is uncited.", frontMatter) }, {}, '[checks]\nUNCITED = "Off"');
  expect((await wiki.check()).findings).toEqual([]);
  expect((await loadOutline(wiki.place)).pages.get("a")).toMatchObject({ isApproved: true, audience: "user" });
});
