import { project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { CHECKS } from "../checks/index.ts";
import { FOOTNOTE, page, PAGES, SETTINGS, wikiProject } from "../wiki.fixture.ts";

const INFOBOX =
  '[[infobox]]\nrows = [{ label = "Heat", value = "100", cite = "a" }, { label = "Age", missing = true }]';
const SOUND = page(`It boils water.[^a] It is quiet. {missing}\n\n${FOOTNOTE}`, INFOBOX);
const TWO_FAULTY = { a: page("It is hot."), b: page("## Why\n[x](gone.md)") };

describe.concurrent("wiki check", () => {
  test("reports a sound wiki on stdout, and writes nothing", async () => {
    const wiki = await wikiProject({ kettle: SOUND });
    await wiki.run("wiki", ["audit", "kettle"]);
    const before = wiki.snapshot();
    const { code, stdout, stderr } = await wiki.run("wiki", ["check"]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout.split("\n").slice(0, 7)).toEqual([
      `wiki: ${PAGES}/kettle.md:6: the infobox row “Age” is marked as having no source`,
      `wiki: ${PAGES}/kettle.md:8: “It is quiet.” is marked as having no source`,
      "wiki: goals                               4 words    0 cited    0 missing",
      "wiki: kettle                              7 words    1 cited    2 missing",
      "wiki: 1 source cited, 2 claims with no source",
      "wiki: the collected goals have 4 words, of a budget of 3500",
      expect.stringContaining("provisional"),
    ]);
    expect(stdout).toMatch(/\nwiki: 2 pages, 0 problems\n$/);
    expect(wiki.snapshot()).toEqual(before);
  });

  test("reports all ten faults in one run, each on a line of stderr with its place", async () => {
    const body = `It is hot.\n\n## Why\n\nIt is simply [gone](gone.md).\n\n| A | B |\n|---|---|\n| 1 |`;
    const files = {
      "docs/wiki/images/a.svg": "",
      "docs/wiki/images/PICTURES.toml": '["a.svg"]\ndepicts = ["src"]\ndigest = "x"',
    };
    const wiki = await wikiProject({ a: page() }, files, "[budget]\npage = 5");
    wiki.write({
      [`${PAGES}/a.md`]: page(body, '[[infobox]]\nrows = [{ label = "Heat", value = "100" }]'),
      [SETTINGS]: wiki.read(SETTINGS).replace(/^version.*/m, 'version = "99.0.0"'),
    });
    const { code, stdout, stderr } = await wiki.run("wiki", ["check"]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/\nwiki: 2 pages, 10 problems\n$/);
    expect(
      stderr
        .trimEnd()
        .split("\n")
        .map((line) => line.split(" ", 4).join(" ")),
    ).toEqual([
      "wiki: docs/wiki/images/PICTURES.toml:1: error STALE_PICTURE",
      `wiki: ${PAGES}/a.md:1: error STALE_DATE`,
      `wiki: ${PAGES}/a.md:6: error INFOBOX_UNCITED`,
      `wiki: ${PAGES}/a.md:8: error PAGE_BUDGET`,
      `wiki: ${PAGES}/a.md:8: error UNCITED`,
      `wiki: ${PAGES}/a.md:10: error QUESTION_HEADING`,
      `wiki: ${PAGES}/a.md:12: error DEAD_LINK`,
      `wiki: ${PAGES}/a.md:12: error EMPTY_WORD`,
      `wiki: ${PAGES}/a.md:16: error BROKEN_TABLE`,
      `wiki: ${SETTINGS}:8: error VERSION_MISMATCH`,
    ]);
  });

  test("a stoppage is one line on stderr, and one finding in JSON", async () => {
    const wiki = (await wikiProject(TWO_FAULTY)).write({ [`${PAGES}/b.md`]: page("", "intent = 5") });
    const stderr = `wiki: ${PAGES}/b.md:4: \`intent\` must be a string, not 5\n`;
    expect(await wiki.run("wiki", ["check"])).toEqual({ code: 1, stdout: "", stderr });
    const { json } = await wiki.run("wiki", ["check", "--json"]);
    expect(json).toMatchObject({
      status: "findings",
      findings: [{ code: "STOPPAGE", line: 4 }],
      problems: [{ line: 4 }],
    });
  });

  test("wiki-check is wiki check, and its JSON has the shared keys and the older ones", async () => {
    const wiki = await wikiProject({ a: page("It is hot.\nIt is wet. {missing}") });
    const result = await wiki.run("wiki-check", ["--json"]);
    const place = { file: `${PAGES}/a.md`, line: 6 };
    expect(result).toMatchObject({ code: 1, stderr: "" });
    expect(result.json).toMatchObject({
      schema: 1,
      tool: "wiki",
      status: "findings",
      checked: { pages: 2, statements: 2 },
      findings: [{ code: "UNCITED", severity: "error", ...place }],
      pages: 2,
      problems: [{ rule: "uncited", message: result.json.findings[0].message, ...place }],
      marks: [{ rule: "missing", line: 7 }],
    });
  });

  test("--root and --wiki go on either side of the command, and annotations name files from the checkout", async () => {
    const wiki = await wikiProject(TWO_FAULTY);
    const args = ["--root", "..", "check", "--wiki", "wiki", "--format", "github"];
    const { code, stdout } = await wiki.run("wiki", args, {
      cwd: wiki.path("docs"),
      env: { GITHUB_WORKSPACE: wiki.root },
    });
    expect(code).toBe(1);
    expect(stdout).toContain(`::error file=${PAGES}/a.md,line=6`);
  });

  test("--summary counts by code, and --format summary stays small", async () => {
    const wiki = await wikiProject({ ...TWO_FAULTY, c: page("It is hot. ".repeat(150)) });
    expect(await wiki.run("wiki", ["check", "--summary"])).toEqual({
      code: 1,
      stdout: "wiki: 4 pages, 153 problems\n",
      stderr: "wiki: 151 UNCITED\nwiki: 1 DEAD_LINK\nwiki: 1 QUESTION_HEADING\n",
    });
    const { stdout } = await wiki.run("wiki", ["check", "--format", "summary"]);
    expect(stdout).toContain("UNCITED (151)");
    expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(2000);
  });

  test("wiki.toml makes a check a warning or turns it off, and the report says so", async () => {
    const levels = '[checks]\nUNCITED = "warning"\nDEAD_LINK = "off"\nQUESTION_HEADING = "off"';
    const { code, stdout, stderr } = await (await wikiProject(TWO_FAULTY, {}, levels)).run("wiki", ["check"]);
    expect(code).toBe(0);
    expect(stderr).toMatch(/^wiki: \S+ warning UNCITED .*\n$/);
    expect(stdout).toContain("wiki.toml turns off DEAD_LINK, QUESTION_HEADING\nwiki: 3 pages, 0 problems, 1 warning\n");
  });

  test("a page's text cannot steer the terminal or pose as a line of ours", async () => {
    const wiki = await wikiProject({ a: page("It is \u001b[2J\u202ehot&#10;wiki: fine.") });
    const { stderr } = await wiki.run("wiki", ["check"]);
    expect(stderr).toMatch(/^wiki: [^\n]* “It is \ufffdhot wiki: fine.” [^\n]*\n$/);
  });

  test.each([
    [["check"], "NO_WIKI", "there is no wiki at docs/wiki"],
    [["check", "--root", "gone"], "USAGE", "there is no folder gone"],
    [["chekc"], "USAGE", "Did you mean check?"],
    [["constructor"], "USAGE", "unknown command"],
    [["check", "--sumary"], "USAGE", "Did you mean --summary?"],
    [["check", "--summary"], "USAGE", "contradicts"],
    [["sync"], "NO_WIKI", "wiki init"],
    [["families", "a"], "USAGE", 'unexpected argument "a"'],
  ])("wiki %j exits 2 as %s", async (args, code, message) => {
    const result = await project().run("wiki", [...args, "--json"]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(result.json).toMatchObject({ status: "ungraded", findings: [], ungraded: [{ code }] });
  });

  test.each([
    [[], "Usage: wiki [COMMAND]"],
    [["bless"], "Usage: wiki bless PICTURE REASON"],
  ])("%j --help has examples", async (args, usage) => {
    const { code, stdout } = await project().run("wiki", [...args, "--help"]);
    expect(code).toBe(0);
    expect(stdout).toContain(usage);
    expect(stdout).toMatch(/Examples?:\n {2}wiki /);
  });
});

describe("what is checked", () => {
  test("named pages narrow the report, by id or by file", async () => {
    const wiki = (await wikiProject(TWO_FAULTY)).write({ "docs/wiki/UPDATED.toml": "[gone]" });
    await wiki.recordDates();
    wiki.write({ [SETTINGS]: wiki.read(SETTINGS).replace(/^version.*/m, "") });
    for (const name of ["a", "a.md", `${PAGES}/a.md`, wiki.path(`${PAGES}/a.md`)]) {
      expect(await wiki.check(name, "a")).toMatchObject({ pages: 1, findings: [{ code: "UNCITED" }] });
    }
    expect(await wiki.check("goals")).toMatchObject({ status: "clean" });
    await expect(wiki.check("gaols")).rejects.toMatchObject({
      code: "USAGE",
      advice: expect.stringContaining("goals"),
    });
  });

  test("a named page that is over budget gets a warning", async () => {
    const wiki = await wikiProject({ a: page("## Two words") }, {}, "[budget]\npage = 2");
    expect(await wiki.check("a")).toMatchObject({
      status: "clean",
      findings: [{ code: "PAGE_BUDGET", severity: "warning" }],
    });
  });

  test("an excluded page is passed over, yet can be linked to; an excluded file need not be a page", async () => {
    const files = {
      ".jig/config.yaml": `exclude: [b.md, README.md, ${PAGES}/drafts]`,
      [`${PAGES}/README.md`]: "# No front matter",
      [`${PAGES}/drafts/x.md`]: page(),
    };
    const wiki = await wikiProject({ ...TWO_FAULTY, a: page("See [B](b.md#why). It is hot.") }, files);
    expect(await wiki.check()).toMatchObject({ pages: 2, findings: [{ code: "UNCITED" }] });
    await expect(wiki.check("b")).rejects.toMatchObject({ code: "NOTHING_CHECKED" });
  });

  test("a wiki that is excluded whole counts as none, whatever state it is in", async () => {
    const wiki = (await wikiProject(TWO_FAULTY)).write({ ".jig/config.yaml": "exclude: [docs]" });
    await expect(wiki.check()).rejects.toMatchObject({ code: "NO_WIKI" });
    wiki.remove(SETTINGS);
    await expect(wiki.check()).rejects.toMatchObject({ code: "NO_WIKI" });
  });

  test("with every check off there is no verdict", async () => {
    const levels = CHECKS.flatMap(({ codes }) => Object.keys(codes)).map((code) => `${code} = "off"`);
    const wiki = await wikiProject({}, {}, `[checks]\n${levels.join("\n")}`);
    await expect(wiki.check()).rejects.toMatchObject({ code: "NOTHING_CHECKED" });
  });

  test("a page that is not text gives no verdict", async () => {
    const wiki = (await wikiProject({ a: page() })).write({ [`${PAGES}/a.md`]: "\0\0" });
    await expect(wiki.check()).rejects.toMatchObject({ code: "UNREADABLE", file: `${PAGES}/a.md` });
  });
});
