import { project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { checkWiki } from "../check.ts";
import { readSettings } from "../model/settings.ts";
import { page, PAGES } from "../wiki.fixture.ts";

describe.concurrent("wiki init", () => {
  test("makes a wiki that passes at once, and a second run changes nothing", async () => {
    const made = project();
    expect(await made.run("wiki", ["init"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("wrote docs/wiki/wiki.toml"),
    });
    expect(await checkWiki({ root: made.root })).toMatchObject({ status: "clean", pages: 2, findings: [] });
    const before = made.snapshot();
    expect((await made.run("wiki", ["init", "--json"])).json).toMatchObject({ status: "clean", written: [] });
    expect(made.snapshot()).toEqual(before);
  });

  test("any name stays text, in any folder", async () => {
    const made = project();
    const name = 'Our "robust"\\\n[tool]';
    await made.run("wiki", ["init", "--wiki", "hand book", "--name", name]);
    expect(readSettings({ root: made.root, folder: made.path("hand book") }).site.name).toBe(name);
    expect(await checkWiki({ root: made.root, wiki: made.path("hand book") })).toMatchObject({ status: "clean" });
  });

  test("takes in the pages that are there, and overwrites none", async () => {
    const files = Object.fromEntries(["index", "a", "a/b", "lone/c"].map((id) => [`${PAGES}/${id}.md`, page()]));
    const made = project(files);
    expect((await made.run("wiki", ["init"])).code).toBe(0);
    expect(made.read(`${PAGES}/index.md`)).toBe(page());
    expect(await checkWiki({ root: made.root })).toMatchObject({ status: "clean", pages: 5 });
  });
});
