import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256, VERSION } from "@jig/core/internal";
import { ROOT } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { SETTINGS, wikiProject } from "../wiki.fixture.ts";

const OURS = readFileSync(join(ROOT, "skills/wiki-check/SKILL.md"), "utf8");
const COPY = ".claude/skills/wiki-check";
const OLD =
  '\uFEFF# Ours\r\n[site]\r\nname = "K"\r\n[tool]\r\nversion = "99.8.0" # kept\r\n[[section]]\r\npages = ["goals"]';

describe.concurrent("wiki sync", () => {
  test("records the release, keeps every other byte, copies the skill, and then has nothing to do", async () => {
    const wiki = await wikiProject({}, { [SETTINGS]: OLD });
    expect(await wiki.run("wiki", ["sync"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`wrote ${COPY}/SKILL.md`),
    });
    expect(wiki.read(SETTINGS)).toBe(OLD.replace("99.8.0", VERSION));
    expect(wiki.read(`${COPY}/SKILL.md`)).toBe(OURS);
    expect((await wiki.check()).status).toBe("clean");
    const before = wiki.snapshot();
    expect((await wiki.run("wiki", ["sync"])).stdout).toBe(`wiki: ${SETTINGS} records release ${VERSION}\n`);
    expect(wiki.snapshot()).toEqual(before);
  });

  test.each([
    [[], [".agents/skills/wiki-check/SKILL.md"]],
    [["--skill-dir", "my skills"], ["my skills/wiki-check/SKILL.md"]],
    [["--no-skill"], []],
  ])("with .agents/skills, %j writes %j", async (args, written) => {
    const wiki = await wikiProject({}, { ".agents/skills/other/SKILL.md": "theirs" });
    const { json } = await wiki.run("wiki", ["sync", "--root", "..", "--json", ...args], { cwd: wiki.path("docs") });
    expect(json.written).toEqual(written);
    expect(written.map(wiki.read)).toEqual(written.map(() => OURS));
    expect(wiki.exists(".claude")).toBe(false);
  });

  test("replaces what an earlier release wrote, but never a user's edit or file", async () => {
    const record = JSON.stringify({ version: 1, files: { "SKILL.md": sha256("earlier\n") } });
    const files = {
      [`${COPY}/.wiki-sync.json`]: record,
      [`${COPY}/SKILL.md`]: "earlier\r\n",
      [`${COPY}/notes.md`]: "mine",
    };
    const wiki = await wikiProject({}, files);
    await wiki.run("wiki", ["sync"]);
    expect(wiki.read(`${COPY}/SKILL.md`)).toBe(OURS);
    wiki.write({ [`${COPY}/SKILL.md`]: `${OURS}My rule.\n` });
    expect(await wiki.run("wiki", ["sync"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`kept ${COPY}/SKILL.md`),
    });
    expect([wiki.read(`${COPY}/SKILL.md`), wiki.read(`${COPY}/notes.md`)]).toEqual([`${OURS}My rule.\n`, "mine"]);
  });

  test.each([
    [{ [SETTINGS]: "[site" }, [], 1, "the TOML is invalid"],
    [{ [SETTINGS]: OLD.replace("[tool]", "[[tool]]") }, [], 1, "`tool` must be a table"],
    [{ [SETTINGS]: OLD, [`${COPY}/.wiki-sync.json`]: '{"version": 2}' }, [], 2, "a newer jig"],
    [{ [SETTINGS]: Buffer.from(OLD.slice(1).replace("Ours", "Café"), "latin1") }, ["--no-skill"], 2, "is not UTF-8"],
    [{}, ["--no-skill", "--skill-dir", "x"], 2, "contradicts"],
  ])("refusal %# writes nothing", async (files, args, code, message) => {
    const wiki = (await wikiProject({})).write(files);
    const before = wiki.snapshot();
    expect(await wiki.run("wiki", ["sync", ...args])).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect(wiki.snapshot()).toEqual(before);
  });
});
