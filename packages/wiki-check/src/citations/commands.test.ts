import { describe, expect, test } from "vitest";
import { page, wikiProject } from "../wiki.fixture.ts";
import { citing } from "./citations.fixture.ts";

const FILES = {
  "src/boot.py": "def start():\n    return 1\n",
  "src/idle.py": "",
  "src/deep/named.py": "",
  "top.py": "",
};

test.concurrent("audit makes a later change fail the check, which writes nothing", async () => {
  const wiki = await citing("`src/boot.py` — `start()`", FILES);
  wiki.startGit();
  const first = await wiki.run("wiki", ["check"]);
  expect(first.code).toBe(0);
  expect(first.stdout).toContain("wiki: 1 citation checked\nwiki: 1 page never audited");
  expect(await wiki.run("wiki", ["audit", "--all"])).toMatchObject({ code: 0 });
  wiki.write({ "src/boot.py": "def start():\n    return 2\n" });
  const before = wiki.snapshot();
  expect(await wiki.run("wiki", ["check"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("docs/wiki/pages/boot.md:6: error CITED_CODE_CHANGED"),
  });
  expect(wiki.snapshot()).toEqual(before);
});

test.concurrent("audit records nothing while a citation does not resolve", async () => {
  const wiki = await citing("`src/boot.py` — `stop()`; `src/gone.py` — it", FILES);
  const before = wiki.snapshot();
  const { code, stderr } = await wiki.run("wiki", ["audit", "boot"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/boot\.md:8: nothing was audited, because \[\^a\] cites src\/gone\.py.*lists 1 more/);
  expect(wiki.snapshot()).toEqual(before);
});

test.concurrent("a file that is as the audit left it needs no parser", async () => {
  const wiki = await citing("`src/boot.py` — `start()`", FILES);
  await wiki.audit();
  // Without its compilers, Node has no WebAssembly.
  const check = () => wiki.run("wiki", ["check", "--json"], { env: { NODE_OPTIONS: "--jitless" } });
  expect((await check()).json).toMatchObject({ status: "clean", checked: { citations: 1 } });
  wiki.write({ "src/boot.py": "def start():\n    return (1)\n" });
  expect((await check()).json).toMatchObject({ status: "ungraded" });
});

describe.concurrent("coverage", () => {
  const FOOTNOTE = "`src/boot.py:1` — as `src/deep/named.py` does; `src/gone.py` — it; `src/` — all";

  test("lists what is uncited and what is gone", async () => {
    const settings = '[coverage]\ninclude = ["src/**/*.py"]\nexclude = ["**/*_test.py"]';
    const wiki = await citing(
      FOOTNOTE,
      { ...FILES, "src/a_test.py": "", "src/made.py": "", ".gitignore": "made.py" },
      settings,
    );
    expect(await wiki.run("wiki", ["coverage"])).toEqual({
      code: 0,
      stderr: "",
      stdout:
        "wiki: src/idle.py is cited by no page\nwiki: src/gone.py is gone, but cited by boot\n" +
        "wiki: 2 of 3 files cited, 1 not; 1 cited file gone\n",
    });
  });

  test.each([
    ['[coverage]\ninclude = ["*.py"]', 0, { checked: { files: 1 }, uncited: ["top.py"] }],
    ["", 2, { ungraded: [{ code: "NO_COVERAGE" }] }],
    ["[coverage]", 1, { findings: [{ message: expect.stringContaining("`coverage.include` is missing") }] }],
    ['[coverage]\ninclude = ["lib/**"]', 1, { findings: [{ message: expect.stringContaining("matches no file") }] }],
  ])("%j exits %i", async (settings, code, report) => {
    const result = await (await citing(FOOTNOTE, FILES, settings)).run("wiki", ["coverage", "--json"]);
    expect(result.code).toBe(code);
    expect(result.json).toMatchObject(report);
  });
});

describe.concurrent("cites", () => {
  const BODY = `It starts.[^a] It left.[^b]\nIt is deep.[^c]\n
[^a]: \`src/boot.py:1-2\` — \`start()\`\n[^b]: \`src/gone.py\` — it\n[^c]: \`src/deep/\` — it`;
  const made = () => wikiProject({ boot: page(BODY) }, FILES);

  test("gives the sentences, with what they cite", async () => {
    expect(await (await made()).run("wiki", ["cites", "./src/boot.py"])).toEqual({
      code: 0,
      stderr: "",
      stdout:
        "wiki: docs/wiki/pages/boot.md:6: It starts. [src/boot.py:1-2 start()]\nwiki: 1 sentence depends on src/boot.py\n",
    });
  });

  test.each([
    ["gone.py", ["It left."]],
    ["deep/named.py", ["It is deep."]],
    ["idle.py", []],
    ["src/boot.py", ["It starts."]],
    [".", ["It starts.", "It left.", "It is deep."]],
  ])("%s, from src", async (path, texts) => {
    const wiki = await made();
    const { json } = await wiki.run("wiki", ["cites", path, "--root", "..", "--json"], { cwd: wiki.path("src") });
    expect(json.sentences.map(({ text }) => text)).toEqual(texts);
  });

  test.each([[[]], [["src/typo.py"]], [["../outside.py"]]])("%j is misuse", async (args) => {
    expect(await (await made()).run("wiki", ["cites", ...args])).toMatchObject({ code: 2, stdout: "" });
  });
});
