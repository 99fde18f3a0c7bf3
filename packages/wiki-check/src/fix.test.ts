import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audited, BOOT_PAGE, citing, REQUIRED } from "./citations/citations.fixture.ts";
import { fixPages } from "./fix.ts";

const SIZE = "def size():\n    log('asked')\n    return 20\n";
const IDLE = "def idle():\n    return size() + 1\n";
const FILES = { "src/pool.py": `${SIZE}\n${IDLE}` };
const IMPORTED_BACK = { "src/pool.py": `from .limits import size\n\n${IDLE}`, "src/limits.py": SIZE };

const footnoteOf = (wiki) => wiki.read(BOOT_PAGE).split("[^a]: ")[1].trimEnd();
const fix = (wiki) => fixPages(wiki.place, []);

describe("a function that moves and is imported back", () => {
  test("is moved, and no audit can lose sight of it", async () => {
    const wiki = await audited("`src/pool.py` — `size()`", FILES);
    wiki.write(IMPORTED_BACK);
    expect((await wiki.check()).findings).toMatchObject([
      {
        code: "CITED_SYMBOL_MOVED",
        severity: "error",
        message: expect.stringMatching(/moved to src\/limits.py.*wiki fix/),
      },
    ]);
    await expect(wiki.audit()).rejects.toThrow(/nothing was audited.*moved to src\/limits.py/);
  });

  test("and changes too, is left for a reader", async () => {
    const wiki = await audited("`src/pool.py` — `size()`", FILES);
    wiki.write(IMPORTED_BACK);
    wiki.edit("src/limits.py", "20", "500");
    expect(await fix(wiki)).toMatchObject({ fixed: [], left: [{ path: "src/pool.py" }] });
    expect(await wiki.messages()).toEqual([expect.stringMatching(/moved to src\/limits.py; its code has changed too/)]);
    await wiki.cite("`src/pool.py` and `src/limits.py` — `size()`");
    expect(await wiki.audit()).toMatchObject({ unwatched: [] });
  });

  test("out of the project is a change, and its audit says what is still watched", async () => {
    const wiki = await audited("`src/pool.py` — `size()`", { ...FILES, "src/other.py": "def size(): pass\n" });
    wiki.write({ "src/pool.py": `from vendor import size\n\n${IDLE}` });
    expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
    expect((await wiki.run("wiki", ["audit", "boot"])).stdout).toContain(
      "`size()` in src/pool.py is no longer defined",
    );
  });

  test("fails no wiki that lets changes pass", async () => {
    const wiki = await audited("`src/pool.py` — `size()`", FILES, '[checks]\nCITED_CODE_CHANGED = "warning"');
    expect((await wiki.write(IMPORTED_BACK).check()).status).toBe("clean");
  });

  test.each([
    ["js", "function size() { return 20; }", 'import { size } from "./b.js";', "export "],
    ["js", "function size() { return 20; }", 'const size = require("./b");', ""],
    ["rs", "fn size() -> u8 { 20 }", "use crate::b::size;", "pub(crate) "],
    ["go", "func size() int { return 20 }", "var a = size()", ""],
  ])("is followed in %s: %s, %s", async (ending, definition, rest, keyword) => {
    const wiki = await audited(`\`a.${ending}\` — \`size()\``, { [`a.${ending}`]: `${definition}\n` }, REQUIRED);
    wiki.write({ [`a.${ending}`]: `${rest}\n`, [`b.${ending}`]: `${keyword}${definition}\n` });
    expect(await wiki.codes()).toEqual(["CITED_SYMBOL_MOVED"]);
    await fix(wiki);
    expect([footnoteOf(wiki), await wiki.codes()]).toEqual([`\`b.${ending}\` — \`size()\``, []]);
  });
});

test("a constant that moves and is not imported back is moved too", async () => {
  const wiki = await audited("`a.py` — `MOST`", { "a.py": "MOST = 20\nLEAST = 1\n" });
  wiki.write({ "a.py": "LEAST = 1\n", "b.py": "MOST = 20\n" });
  expect(await wiki.codes()).toEqual(["CITED_SYMBOL_MOVED"]);
  await fix(wiki);
  expect([footnoteOf(wiki), await wiki.codes()]).toEqual(["`b.py` — `MOST`", []]);
});

describe("wiki fix", () => {
  const renamed = (wiki) => wiki.move("src/pool.py", "lib/my pool.py");
  const shifted = (wiki) => wiki.edit("src/pool.py", "def size", "import os\n\ndef size");
  const split = (wiki) => wiki.write(IMPORTED_BACK);
  const dissolved = (wiki) => wiki.write({ "a.py": `X = 1\n${SIZE}`, "b.py": `Y = 2\n${IDLE}` }).remove("src/pool.py");

  test.each([
    ["`src/pool.py` — it", renamed, "`lib/my pool.py` — it"],
    ["`./src/pool.py::size` — it", renamed, "`lib/my pool.py::size` — it"],
    ["[It](../../../src/pool.py#L1-L3)", renamed, "[It](../../../lib/my%20pool.py#L1-L3)"],
    ["`./src/pool.py:1-3,6` — it", shifted, "`./src/pool.py:3-5,8` — it"],
    ["[It](../../../src/pool.py#L1-L3)", shifted, "[It](../../../src/pool.py#L3-L5)"],
    ["`src/pool.py` — `size()` calls `log()`", split, "`src/limits.py` — `size()` calls `log()`"],
    ["`size()` in `src/pool.py`", split, "`size()` in `src/limits.py`"],
    ["`src/pool.py` — `idle()` and `size()`", split, "`src/pool.py` and `src/limits.py` — `idle()` and `size()`"],
    [
      "`src/pool.py` — `idle()`; `src/pool.py` — `size()`",
      split,
      "`src/pool.py` — `idle()`; `src/limits.py` — `size()`",
    ],
    ["`src/pool.py` — `size()` and `idle()`", dissolved, "`a.py` and `b.py` — `size()` and `idle()`"],
  ])("rewrites %s, and goes on watching (%#)", async (before, change, after) => {
    const wiki = await audited(before, FILES, REQUIRED);
    change(wiki);
    expect(await fix(wiki)).toMatchObject({ fixed: [{ line: 8, footnote: "a" }], left: [] });
    expect([footnoteOf(wiki), await wiki.codes()]).toEqual([after, []]);
    expect(await fix(wiki)).toMatchObject({ fixed: [], left: [] });
    const home = ["lib/my pool.py", "src/limits.py", "a.py", "src/pool.py"].find(wiki.exists)!;
    wiki.edit(home, "20", "500");
    expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
  });

  test("follows git through a rename with edits, and keeps the page's other bytes", async () => {
    const wiki = await audited("`src/pool.py:1-3` — `size()`", FILES, REQUIRED);
    const saved = `\uFEFF${wiki.read(BOOT_PAGE).replaceAll("\n", "\r\n")}`;
    wiki.write({ [BOOT_PAGE]: saved }).startGit();
    wiki.write({ "src/größe.py": `import os\n${FILES["src/pool.py"]}` }).remove("src/pool.py");
    wiki.commit();
    const before = wiki.snapshot();
    expect((await wiki.run("wiki", ["fix", "--dry-run"])).stdout).toContain("1 citation would be rewritten");
    expect(wiki.snapshot()).toEqual(before);
    expect(await wiki.run("wiki", ["fix"])).toEqual({
      code: 0,
      stderr: "",
      stdout: `wiki: ${BOOT_PAGE}:8: [^a] \`src/pool.py:1-3\` → \`src/größe.py:2-4\`\nwiki: 1 citation rewritten\n`,
    });
    expect(wiki.read(BOOT_PAGE)).toBe(saved.replace("pool.py:1-3", "größe.py:2-4"));
    expect(await wiki.codes()).toEqual([]);
  });

  test("clears no change beside the move that it mends", async () => {
    const wiki = await audited("`src/pool.py` — `size()`\n\nIt idles.[^b]\n\n[^b]: `src/pool.py` — `idle()`", FILES);
    wiki.write(IMPORTED_BACK);
    wiki.edit("src/pool.py", "+ 1", "+ 2");
    wiki.edit(BOOT_PAGE, "It starts.", "It stops.");
    expect(await fix(wiki)).toMatchObject({ fixed: [{ footnote: "a" }], left: [{ footnote: "b" }] });
    expect(await wiki.codes()).toEqual(["SENTENCE_UNAUDITED", "CITED_CODE_CHANGED"]);
  });

  test("leaves a renamed file whose cited code changed", async () => {
    const wiki = await audited("`src/pool.py` — `size()`", FILES);
    wiki.startGit();
    renamed(wiki);
    wiki.edit("lib/my pool.py", "20", "21");
    const before = wiki.snapshot();
    expect(await fix(wiki)).toMatchObject({ fixed: [], left: [{ path: "src/pool.py" }] });
    expect(wiki.snapshot()).toEqual(before);
  });

  test.each(["a function", "a file"])("does not take an old twin for %s that was deleted", async (what) => {
    const wiki = await audited("`src/pool.py` — `size()`", { "src/pool.py": SIZE, "tests/pool.py": SIZE });
    wiki.startGit();
    if (what === "a file") wiki.remove("src/pool.py");
    else wiki.write({ "src/pool.py": "X = 1\n" });
    expect(await fix(wiki)).toMatchObject({ fixed: [] });
  });

  test("follows git's rename on a page with no audit, and gives it none", async () => {
    const wiki = await citing("`src/pool.py` — `size()`; `src/` — it", FILES, REQUIRED);
    wiki.startGit();
    wiki.git("mv", "src", "lib");
    await fix(wiki);
    expect([footnoteOf(wiki), await wiki.codes()]).toEqual([
      "`lib/pool.py` — `size()`; `lib/` — it",
      ["PAGE_UNAUDITED"],
    ]);
  });

  test("gives each range the lines that hold its text, however lines are shuffled", async () => {
    const lines = ["one", "two", "three", "four", "five"];
    const property = fc.asyncProperty(fc.shuffledSubarray(lines, { minLength: 5 }), async (order) => {
      const note = (all) =>
        ["one", "two", "four"].map((line) => `\`a.sh:${all.indexOf(line) + 1}\` — ${line}`).join("; ");
      const wiki = await audited(note(lines), { "a.sh": lines.join("\n") }, REQUIRED);
      await fix(wiki.write({ "a.sh": order.join("\n") }));
      expect([footnoteOf(wiki), await wiki.codes()]).toEqual([note(order), []]);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});
