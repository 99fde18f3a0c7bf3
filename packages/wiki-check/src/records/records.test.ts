import { today } from "@jig/core/internal";
import { describe, expect, test } from "vitest";
import { auditPages } from "../audit.ts";
import { RECORD, REQUIRED } from "../citations/citations.fixture.ts";
import { readDates } from "../model/dates.ts";
import { loadOutline } from "../model/load.ts";
import { page, PAGES, wikiProject } from "../wiki.fixture.ts";
import { saveDates } from "./save.ts";

const UPDATED = "docs/wiki/UPDATED.toml";
const LONG_AGO = "2020-02-02";

const cited = (name: string) =>
  page(`It boils ${name}.[^a] It is hot.[^a]\n\n[^a]: \`src/kettle.js\` — \`boil()\``, 'status = "draft"');

/** An audited wiki with these pages below `top`, all dated long ago. */
async function oldWiki(...names: string[]) {
  const pages = Object.fromEntries(names.map((name) => [`top/${name}`, cited(name)]));
  const wiki = await wikiProject({ top: page(), ...pages }, {}, REQUIRED);
  await auditPages(wiki.place, "all");
  wiki.write({ [UPDATED]: wiki.read(UPDATED).replaceAll(today(), LONG_AGO) });
  return Object.assign(wiki, {
    build: async () => saveDates(await loadOutline(wiki.place)),
    records: () => [wiki.read(UPDATED), wiki.read(RECORD)],
    codes: async () => (await wiki.check()).findings.map(({ code }) => code),
  });
}

test("audits and builds that run at once lose nothing, and leave no lock", async () => {
  const names = ["a", "b", "c", "d", "e"];
  const wiki = await wikiProject(Object.fromEntries(names.map((name) => [name, cited(name)])), {}, REQUIRED);
  wiki.remove(UPDATED);
  const runs = await Promise.all(
    [["build"], ...names.map((name) => ["audit", name])].map((args) => wiki.run("wiki", args)),
  );
  expect(runs.map(({ code }) => code)).toEqual(runs.map(() => 0));
  expect((await wiki.check()).findings).toEqual([]);
  expect(names.map((name) => readDates(wiki.place).get(name)?.audited)).toEqual(names.map(today));
  expect(wiki.exists("docs/wiki/.wiki.lock")).toBe(false);
});

describe("a renamed page", () => {
  test.each(["build", "audit of another page"])("keeps its dates and its audit through a %s", async (command) => {
    const wiki = await oldWiki("a", "b");
    wiki.write({ [`${PAGES}/top/z.md`]: cited("a") }).remove(`${PAGES}/top/a.md`);
    await (command === "build" ? wiki.build() : auditPages(wiki.place, ["top/b"]));
    expect(readDates(wiki.place).get("top/z")).toMatchObject({ updated: LONG_AGO, audited: LONG_AGO });
    expect(Object.keys(JSON.parse(wiki.read(RECORD)).pages)).toEqual(["top", "top/b", "top/z"]);
    expect(await wiki.codes()).toEqual([]);
  });

  test("that was edited too is watched before and after a build", async () => {
    const wiki = await oldWiki("a", "b");
    wiki.write({ [`${PAGES}/top/z.md`]: `${cited("a")}\n## Lid\n` }).remove(`${PAGES}/top/a.md`);
    wiki.write({ "src/kettle.js": "export function boil() {}\n" });
    const changed = async () =>
      (await wiki.check("top/z")).findings.filter(({ code }) => code === "CITED_CODE_CHANGED");
    expect(await changed()).toHaveLength(2);
    await wiki.build();
    expect(await changed()).toHaveLength(2);
    expect(readDates(wiki.place).get("top/z")).toMatchObject({ updated: today(), audited: LONG_AGO });
  });

  test("is not a new page that only cites the same file", async () => {
    const wiki = await oldWiki("a");
    wiki.write({ [`${PAGES}/top/z.md`]: cited("z").replace("hot", "cold") }).remove(`${PAGES}/top/a.md`);
    await wiki.build();
    expect(await wiki.codes()).toEqual(["PAGE_UNAUDITED"]);
  });
});

test.each([false, true])("a page that is away and back has its records (an audit between: %s)", async (isAudited) => {
  const wiki = await oldWiki("a", "b");
  const before = wiki.records();
  wiki.remove(`${PAGES}/top/a.md`);
  await wiki.build();
  if (isAudited) await auditPages(wiki.place, ["top/b"]);
  expect([await wiki.codes(), wiki.read(RECORD).includes("top/a")]).toEqual([[], !isAudited]);
  await wiki.write({ [`${PAGES}/top/a.md`]: cited("a") }).build();
  expect(wiki.records().map((text) => text.replaceAll(today(), LONG_AGO))).toEqual(before);
  expect(readDates(wiki.place).get("top/a")).toMatchObject({ updated: LONG_AGO, audited: LONG_AGO });
});

test("an undone edit restores its date, and that of the goals", async () => {
  const wiki = await oldWiki("a");
  const before = wiki.records();
  for (const intent of ["It heats.", "It cools."]) {
    await wiki.write({ [`${PAGES}/top.md`]: page("", `intent = "${intent}"`) }).run("wiki", ["build"]);
  }
  expect(readDates(wiki.place).get("goals")?.updated).toBe(today());
  await wiki.write({ [`${PAGES}/top.md`]: page() }).run("wiki", ["build"]);
  expect(wiki.records()).toEqual(before);
});

test("a cache that cannot be written stops no build", async () => {
  const wiki = await oldWiki("a");
  wiki.remove(`${PAGES}/top/a.md`);
  const env = { XDG_CACHE_HOME: wiki.path("src/kettle.js") };
  expect(await wiki.run("wiki", ["build"], { env })).toMatchObject({ code: 0 });
});

test("an audit dates its own pages, and leaves another's edit undated", async () => {
  const wiki = await oldWiki("a", "b");
  wiki.write({ [`${PAGES}/top/a.md`]: cited("tea"), [`${PAGES}/top/b.md`]: `${cited("b")}\n## Lid\n` });
  await auditPages(wiki.place, ["top/a"]);
  expect((await wiki.check()).findings).toMatchObject([{ code: "STALE_DATE", file: `${PAGES}/top/b.md` }]);
});
