import { describe, expect, test } from "vitest";
import { readDates } from "../model/dates.ts";
import { page, PAGES, wikiProject } from "../wiki.fixture.ts";

describe.concurrent("wiki audit", () => {
  test.each([
    [
      ["a.md", "a/b"],
      ["a", "a/b"],
    ],
    [["--all"], ["a", "a/b", "c"]],
  ])("%j dates the audit of %j, which survives an edit", async (args, ids) => {
    const wiki = await wikiProject({ a: page(), "a/b": page(), c: page() });
    const { json } = await wiki.run("wiki", ["audit", "--json", ...args]);
    expect(json).toMatchObject({ status: "clean", audited: ids, date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) });
    await wiki.write({ [`${PAGES}/a.md`]: page("## Lid") }).recordDates();
    const audits = [...readDates(wiki.place)].filter(([, { audited }]) => audited === json.date);
    expect(audits.map(([id]) => id)).toEqual(ids);
  });

  test.each([
    [["a", "gone"], 1, 'no page "gone"'],
    [["a", "goals"], 1, "goals = false"],
    [[], 2, "either pages or --all"],
    [["a", "--all"], 2, "either pages or --all"],
  ])("%j exits %i and records nothing", async (args, code, message) => {
    const wiki = await wikiProject({ a: page() });
    const before = wiki.snapshot();
    expect(await wiki.run("wiki", ["audit", ...args])).toMatchObject({
      code,
      stderr: expect.stringContaining(message),
    });
    expect(wiki.snapshot()).toEqual(before);
  });
});
