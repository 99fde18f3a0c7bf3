import { today } from "@jig/core/internal";
import { project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { auditPages } from "../audit.ts";
import { page, wikiProject } from "../wiki.fixture.ts";
import { audited, BOOT_PAGE, citing, citingPage, RECORD, REQUIRED } from "./citations.fixture.ts";

const FOOTNOTE = "`pool.py` — `size()`";
const FILES = { "pool.py": "def size():\n    return 20\n\ndef idle():\n    return 5\n" };

const verdicts = async (wiki) => (await wiki.checkAll()).findings.map(({ severity, code }) => `${severity} ${code}`);
const reasonsOf = (wiki) => JSON.parse(wiki.read(RECORD)).pages.boot.reasons;

describe.each([
  ["error", REQUIRED],
  ["warning", ""],
  ["warning", "[audit]\nrequired = false"],
])("each way to be unwatched is an %s with %j", (severity, settings) => {
  test("a page that was never audited", async () => {
    const wiki = await citing(FOOTNOTE, FILES, settings);
    expect((await wiki.checkAll()).findings).toMatchObject([
      { code: "PAGE_UNAUDITED", severity, line: 6, message: expect.stringMatching(/never audited.*`wiki audit boot`/) },
    ]);
  });

  test("a page whose record is gone", async () => {
    const wiki = await audited(FOOTNOTE, FILES, settings);
    expect(await verdicts(wiki)).toEqual([]);
    wiki.remove(RECORD);
    expect((await wiki.checkAll()).findings).toMatchObject([
      { code: "PAGE_UNAUDITED", severity, message: expect.stringContaining(`was audited on ${today()}, but`) },
    ]);
  });

  test.each(["I read the code.", "`size()` returns it.", "`pytest` — it passes"])("the footnote %j", async (text) => {
    expect(await verdicts(await audited(text, FILES, settings))).toEqual([`${severity} CITED_NOTHING`]);
  });

  test("a rewritten sentence, also after a build", async () => {
    const wiki = await audited(FOOTNOTE, FILES, settings);
    wiki.edit(BOOT_PAGE, "It starts.", "It starts 500.");
    await wiki.recordDates();
    expect(await verdicts(wiki)).toEqual([`${severity} SENTENCE_UNAUDITED`]);
  });

  test("a citation that the audit did not see", async () => {
    const wiki = await audited(FOOTNOTE, FILES, settings);
    await wiki.cite("`pool.py` — `idle()`");
    expect(await verdicts(wiki)).toEqual([`${severity} CITATION_UNAUDITED`]);
  });
});

test.each([
  [REQUIRED, true],
  ["", false],
])("jig doctor tells whether the setting is on: %j", async (settings, found) => {
  const { json } = await (await wikiProject({}, {}, settings)).run("jig", ["doctor", "--json"]);
  expect(json.items.filter(({ name }) => name === "audit.required")).toMatchObject([{ group: "checks", found }]);
});

test("a level under [checks] wins over the setting", async () => {
  const wiki = await citing(FOOTNOTE, FILES, `${REQUIRED}\n[checks]\nPAGE_UNAUDITED = "warning"`);
  expect(await verdicts(wiki)).toEqual(["warning PAGE_UNAUDITED"]);
});

test("wrapping, emphasis, a renamed mark and an outside source are no faults", async () => {
  const wiki = await audited(`${FOOTNOTE}\n\nIt is said.[^b]\n\n[^b]: [RFC](https://rfc.example/1)`, FILES, REQUIRED);
  wiki.write({ [BOOT_PAGE]: wiki.read(BOOT_PAGE).replace("It starts.", "It\n*starts*.").replaceAll("[^a]", "[^z]") });
  await wiki.recordDates();
  expect(await verdicts(wiki)).toEqual([]);
});

test.each<[string[] | "all"]>([["all"], [["boot"]]])(
  "a cited page with goals = false is audited: %j",
  async (names) => {
    const wiki = await wikiProject(
      { boot: page(`It starts.[^a]\n\n[^a]: ${FOOTNOTE}`, "goals = false") },
      FILES,
      REQUIRED,
    );
    expect(await verdicts(wiki)).toEqual(["error PAGE_UNAUDITED"]);
    expect((await auditPages(wiki.place, names)).audited).toEqual(["boot"]);
    wiki.write({ "pool.py": FILES["pool.py"].replace("20", "21") });
    expect(await verdicts(wiki)).toEqual(["error CITED_CODE_CHANGED"]);
  },
);

test("a new wiki requires audits, and a new page needs no build", async () => {
  const made = project(FILES);
  await made.run("wiki", ["init"]);
  const settings = made.read("docs/wiki/wiki.toml").replace('"index"', '"index", "boot"');
  made.write({ [BOOT_PAGE]: citingPage(FOOTNOTE), "docs/wiki/wiki.toml": settings });
  expect((await made.run("wiki", ["check"])).stderr).toContain("error PAGE_UNAUDITED");
  expect((await made.run("wiki", ["audit", "boot"])).stdout).toBe(
    `wiki: ${BOOT_PAGE}:6: cleared “It starts.” (first audit)\nwiki: boot audited on ${today()}\nwiki: 1 page audited\n`,
  );
  expect(await made.run("wiki", ["check"])).toMatchObject({ code: 0, stderr: "" });
});

describe("a reason", () => {
  test("is needed where only the code changed, and is stored", async () => {
    const wiki = await audited(FOOTNOTE, FILES, REQUIRED);
    wiki.startGit();
    wiki.edit("pool.py", "20", "4 * 5");
    const before = wiki.snapshot();
    const { code, stderr } = await wiki.run("wiki", ["audit", "--all"]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/boot\.md:6: error REASON_NEEDED “It starts.”.*`return 4 \* 5`\n.*--reason/);
    expect(await wiki.run("wiki", ["audit", "boot", "--reason", " "])).toMatchObject({ code: 2 });
    expect(wiki.snapshot()).toEqual(before);

    const { json } = await wiki.run("wiki", ["audit", "boot", "--json", "--reason", 'The "same" size.']);
    expect(json.cleared).toEqual([{ file: BOOT_PAGE, line: 6, text: "It starts.", state: "code-changed" }]);
    expect(reasonsOf(wiki)).toMatchObject([{ date: today(), reason: 'The "same" size.' }]);
    expect(await verdicts(wiki)).toEqual([]);
  });

  test("stays until its sentence is cleared again", async () => {
    const wiki = await audited(FOOTNOTE, FILES, REQUIRED);
    for (const [from, to] of [
      ["20", "21"],
      ["21", "22"],
    ]) {
      wiki.edit("pool.py", from, to);
      await auditPages(wiki.place, "all", `Now ${to}.`);
    }
    await wiki.audit();
    expect(reasonsOf(wiki)).toMatchObject([{ reason: "Now 22." }]);
    wiki.edit("pool.py", "22", "23");
    wiki.edit(BOOT_PAGE, "It starts.", "It starts 23.");
    expect((await wiki.audit()).cleared).toMatchObject([{ state: "rewritten" }]);
    expect(reasonsOf(wiki)).toBeUndefined();
  });

  test("is needed where the footnote was pointed at changed code, but not at the same code or at more", async () => {
    const wiki = await audited(FOOTNOTE, FILES, REQUIRED);
    await wiki.cite("`pool.py` — `size()` and `idle()`");
    expect((await wiki.audit()).cleared).toMatchObject([{ state: "newly-cited" }]);
    await wiki.cite("`pool.py` — all of it");
    expect((await wiki.audit()).cleared).toMatchObject([{ state: "newly-cited" }]);
    await wiki.cite("`pool.py` — `size()` and `idle()`");
    await wiki.audit();
    wiki.move("pool.py", "b.py");
    await wiki.cite("`b.py` — `size()` and `idle()`");
    await wiki.audit();
    wiki.move("b.py", "c.py");
    wiki.edit("c.py", "20", "500");
    await wiki.cite("`c.py` — `size()` and `idle()`");
    await expect(wiki.audit()).rejects.toMatchObject({ findings: [{ code: "REASON_NEEDED" }] });
  });
});

describe("a footnote's edit does not hide a change of its code", () => {
  const BOTH = "`pool.py` — `size()` and `idle()`";

  test.each(["`pool.py` — `idle()`", "[RFC](https://rfc.example/1)"])("to %s", async (footnote) => {
    const wiki = await audited(BOTH, FILES, REQUIRED);
    wiki.edit("pool.py", "20", "500");
    await wiki.cite(footnote);
    expect(await verdicts(wiki)).toEqual(["error CITATION_UNAUDITED"]);
    await expect(wiki.audit()).rejects.toThrow("--reason");
    await auditPages(wiki.place, "all", "It never rested on the size.");
    expect(await verdicts(wiki)).toEqual([]);
  });

  test("but a citation of a file that was not edited may go", async () => {
    const wiki = await audited(BOTH, FILES, REQUIRED);
    await wiki.cite("`pool.py` — `idle()`");
    expect(await verdicts(wiki)).toEqual([]);
    await wiki.audit();
  });
});

test.each([
  ["`lib/` — I read the code.", ["error CITED_NOTHING"]],
  ["I read the code, see https://", ["error CITED_NOTHING"]],
  ["`starts/` — the folder that the sentence names", []],
])("under the setting, the source %j", async (footnote, expected) => {
  expect(await verdicts(await audited(footnote, { "lib/a.py": "", "starts/a.py": "" }, REQUIRED))).toEqual(expected);
});

test("an audited key that is deleted is missing, and takes no audit", async () => {
  const wiki = await audited("`d.json` — `timeout` and `name`", { "d.json": '{ "timeout": 5, "name": "a" }' });
  wiki.write({ "d.json": '{ "name": "a" }' });
  expect(await verdicts(wiki)).toEqual(["error CITED_SYMBOL_MISSING"]);
  await expect(wiki.audit()).rejects.toThrow("nothing was audited");
});
