import { describe, expect, test } from "vitest";
import { auditPages } from "../audit.ts";
import { loadWiki } from "../model/load.ts";
import { page, wikiProject } from "../wiki.fixture.ts";
import { citing } from "./citations.fixture.ts";
import { citedCode } from "../site/cited-code.ts";

const RECORD = "docs/wiki/FINGERPRINTS.json";
const START = "def start(port):\n    if port < FLOOR:\n        log('low')\n    return bind(port)\n";
const STOP = "def stop():\n    log('stopped')\n    return None\n";
const BOOT = `FLOOR = 1024\n\n${START}\n${STOP}`;

async function audited(footnote: string, files: Record<string, string> = {}, moreSettings = "") {
  const wiki = await citing(
    footnote,
    { "src/boot.py": BOOT, "run.sh": "serve --port 80\nwait\n", ...files },
    moreSettings,
  );
  await wiki.audit();
  const edit = (from: string, to: string, file = "src/boot.py") => {
    expect(wiki.read(file)).toContain(from);
    wiki.write({ [file]: wiki.read(file).replace(from, to) });
  };
  return Object.assign(wiki, { edit });
}

test("each sentence and row on changed code is a problem, until the page is audited again", async () => {
  const infobox = '[[infobox]]\nrows = [{ label = "Floor", value = "1024", cite = "a" }]';
  const body =
    "It starts.[^a] It stops.[^b]\nIt binds.[^a]\n\n[^a]: `src/boot.py` — `start()`\n[^b]: `src/boot.py` — `stop()`";
  const wiki = await wikiProject({ boot: page(body, infobox), other: page(body) }, { "src/boot.py": BOOT });
  await auditPages(wiki.place, ["boot"]);
  wiki.write({ "src/boot.py": BOOT.replace("port <", "port <=") });
  const report = await wiki.check();
  expect(report.findings.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual(
    [6, 8, 9].map((line) => `docs/wiki/pages/boot.md:${line} CITED_CODE_CHANGED`),
  );
  expect(report.findings[1]?.message).toBe(
    "“It starts.” rests on `start()` in src/boot.py, which changed after the audit; " +
      "correct it if it no longer holds, then run `wiki audit boot`",
  );
  expect(report.checked).toMatchObject({ citations: 4, "unaudited pages": 1 });
  await auditPages(wiki.place, ["other"]);
  expect((await wiki.check()).findings).toHaveLength(3);
  await auditPages(wiki.place, ["boot"]);
  expect(await wiki.check()).toMatchObject({ status: "clean", findings: [] });
});

test.each<[string, string, string, string[]]>([
  ["`start()`", `${START}\n${STOP}`, `${STOP}\n# Moved.\n${START}`, []],
  ["`start()`", "1024", "2048", []],
  ["`start()` reads `FLOOR`", "1024", "2048", ["CITED_CODE_CHANGED"]],
  ["`start()`", "def start", "def begin", ["CITED_SYMBOL_MISSING"]],
  ["`start()`", START, "from other import start\n", ["CITED_CODE_CHANGED"]],
  ["`start()` and `stop()`", "port)\n\ndef stop", "0)\n\ndef end", ["CITED_CODE_CHANGED", "CITED_SYMBOL_MISSING"]],
  ["`FLOOR`", BOOT, STOP, ["CITED_CODE_CHANGED", "CITED_NAME_MISSING"]],
  // A symbol that is only called stands for its calls, unless the footnote says which caller it means.
  ["`log()`", "'stopped'", "'done'", ["CITED_CODE_CHANGED"]],
  ["`log()`", "return None", "return 0", []],
  ["`start()` calls `log()`", "'stopped'", "'done'", []],
  ["`start()` calls `log()`", "'low'", "'small'", ["CITED_CODE_CHANGED"]],
  // With no symbol, the whole file counts.
  ["the `port` check", "return None", "return 0", ["CITED_CODE_CHANGED"]],
  ["the `port` check", "return None", "return (None)  # Why.", []],
  ["`start()` takes a `port`", "FLOOR = 1024", "FLOOR = 1024\nport = 1", []],
])("%s, when %j becomes %j: %j", async (prose, from, to, codes) => {
  const wiki = await audited(`\`src/boot.py\` — ${prose}`);
  wiki.edit(from, to);
  expect(await wiki.codes()).toEqual(codes);
});

test("other files count whole, but not their BOM, line ends or last newline", async () => {
  const wiki = await audited("`run.sh` — `serve()`; `src/boot.py` — `start()`");
  wiki.write({ "run.sh": "\uFEFFserve --port 80\r\nwait", "src/boot.py": `\uFEFF${BOOT.replaceAll("\n", "\r\n")}` });
  expect(await wiki.codes()).toEqual([]);
  wiki.edit("wait", "wait # Why.", "run.sh");
  expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
});

test.each([
  ["binary", [0, 1, 2], [0, 1, 3]],
  ["Latin-1", [99, 0xe9], [99, 0xe8]],
])("a change to a %s file is seen", async (_, before, after) => {
  const wiki = await audited("`data.bin` — it", { "data.bin": Buffer.from(before) });
  wiki.write({ "data.bin": Buffer.from(after) });
  expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
});

test("a bare name that was a file at the audit stays a path", async () => {
  const wiki = await audited("`artisan` — it", { artisan: "php" });
  wiki.remove("artisan");
  expect(await wiki.codes()).toEqual(["CITED_PATH_MISSING"]);
});

test("with the check for missing symbols off, an audited one that is gone is still a change", async () => {
  const wiki = await audited("`src/boot.py` — `start()`", {}, '[checks]\nCITED_SYMBOL_MISSING = "off"');
  wiki.edit("def start", "def begin");
  expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
});

describe("cited lines", () => {
  test.each<[string, string, string, string[]]>([
    ["3-6", "return None", "return 0", []],
    ["3-6", "log('low')", 'log( "low" )  # Why.', []],
    ["3-6", "'low'", "'small'", ["CITED_CODE_CHANGED"]],
    ["3-6", "    return bind", "        return bind", ["CITED_CODE_CHANGED"]],
    ["6", "    return bind", "        return bind", ["CITED_CODE_CHANGED"]],
    ["3-6", "FLOOR = 1024", "import os\nFLOOR = 1024", ["CITED_LINES_MOVED"]],
    ["8-10", "FLOOR = 1024\n\n", "", ["CITED_LINES_MISSING"]],
  ])("%s, when %j becomes %j: %j", async (lines, from, to, codes) => {
    const wiki = await audited(`\`src/boot.py:${lines}\` — it`);
    wiki.edit(from, to);
    expect(await wiki.codes()).toEqual(codes);
  });

  test("that moved keep their fingerprint through an audit, and need none once renumbered", async () => {
    const wiki = await audited("`src/boot.py:3-6` — it; `run.sh:1` — it");
    wiki.edit("FLOOR", "import os\n\nFLOOR");
    wiki.edit("serve", "set -e\nserve", "run.sh");
    await wiki.audit();
    expect((await wiki.check()).findings.map(({ fix }) => fix)).toEqual(["run.sh:2", "src/boot.py:5-8"]);
    await wiki.cite("`src/boot.py:5-8` — it; `run.sh:2` — it");
    expect(await wiki.codes()).toEqual([]);
    wiki.edit("'low'", "'small'");
    expect(await wiki.codes()).toEqual(["CITATION_UNAUDITED"]);
  });

  test("that changed are not mistaken for a twin elsewhere", async () => {
    const wiki = await audited("`a.js:1` — it", { "a.js": "retry(3);\nstop();\nretry(3);\n" });
    wiki.edit("3", "4", "a.js");
    expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
  });

  test("that hold only a comment are compared as text", async () => {
    const wiki = await audited("`a.js:1` — it", { "a.js": "// Never twice.\nrun();\n" });
    wiki.edit("Never", "Always", "a.js");
    expect(await wiki.codes()).toEqual(["CITED_CODE_CHANGED"]);
  });
});

test("a citation added after the audit is resolved, and is a warning until the next", async () => {
  const wiki = await audited("`src/boot.py` — `start()`");
  await wiki.cite("`src/boot.py` — `start()` and `stop()`; `run.sh` — it");
  expect(await wiki.check()).toMatchObject({
    status: "clean",
    findings: [
      { code: "CITATION_UNAUDITED", message: expect.stringContaining("cites `stop()` in src/boot.py, which") },
      { code: "CITATION_UNAUDITED", message: expect.stringContaining("cites run.sh, which") },
    ],
  });
  await wiki.cite("`src/boot.py` — `start()` and `restart()`");
  expect(await wiki.codes()).toEqual(["CITED_SYMBOL_MISSING"]);
});

describe("the record", () => {
  test.each([
    ["{", "BAD_FINGERPRINTS", "is damaged"],
    ["null", "BAD_FINGERPRINTS", "is damaged"],
    [
      '{"version":1,"pages":{"boot":{"sentences":"","files":{"a":{"content":"","parts":{"*":"?"}}}}}}',
      "BAD_FINGERPRINTS",
      "is damaged",
    ],
    ["<<<<<<< HEAD\n{}\n", "BAD_FINGERPRINTS", "has a merge conflict"],
    ['{"version":2}', "NEWER_FORMAT", "a newer release"],
  ])("%j is not graded, and never overwritten", async (text, code, cause) => {
    const wiki = await audited("`src/boot.py` — `start()`");
    wiki.write({ [RECORD]: text });
    expect(await wiki.check()).toMatchObject({
      status: "ungraded",
      ungraded: [{ code, cause: expect.stringContaining(cause) }],
    });
    await expect(wiki.audit()).rejects.toMatchObject({ code });
    expect(wiki.read(RECORD)).toBe(text);
  });

  test("keeps its line ends, and drops pages that are gone", async () => {
    const wiki = await audited("`src/boot.py` — `start()`");
    const sound = wiki.read(RECORD).replaceAll("\n", "\r\n");
    wiki.write({ [RECORD]: sound.replace('"boot"', '"gone"') });
    await wiki.audit();
    expect(wiki.read(RECORD)).toBe(sound);
  });
});

test("excerpts hold the cited code, but none that is ignored or outside", async () => {
  const footnote =
    "`src/boot.py` — `start()` reads `FLOOR` and calls `log()`; `run.sh:2` — it; `src/` — it; `keys.py` — it";
  const wiki = await audited(footnote, { "keys.py": "KEY = 1\n" });
  await wiki.cite(`${footnote}; \`link.py\` — \`KEY\`; \`../outside.py\` — it`);
  wiki.write({ ".gitignore": "keys.py\n" }).link("link.py", "keys.py");
  wiki.edit("1024", "2048");
  const loaded = await loadWiki(wiki.place);
  expect((await citedCode(loaded))(loaded.pages.get("boot")!, "a").excerpts).toEqual([
    { path: "src/boot.py", symbol: "start()", startLine: 3, endLine: 6, text: START.trimEnd(), changed: false },
    { path: "src/boot.py", symbol: "FLOOR", startLine: 1, endLine: 1, text: "FLOOR = 2048", changed: true },
    { path: "run.sh", startLine: 2, endLine: 2, text: "wait", changed: false },
    { path: "src/", startLine: 0, endLine: 0, text: "", changed: false },
  ]);
});
