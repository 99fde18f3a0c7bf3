import { expect, test } from "vitest";
import { faultsIn, page, wikiProject } from "../wiki.fixture.ts";

const PAGES = {
  a: page("## `run_all`\n### First\n### Café au lait\n## First"),
  "my page": page(),
  "a/child": page("[Up](../a.md), [round](../../pages/a.md)"),
};

test.each([
  "[x](my%20page.md)",
  "[x](<my page.md>)",
  "[x](a.md#run_all)",
  "[x](a.md#s1-2)",
  "[x](a.md#café-au-lait) [y](a.md#caf%C3%A9-au-lait) [z](a.md#first-1)",
  "[x](./a/child.md) [y](a.md#) [z](a.md?plain=1)",
  "## Own\n[x](#own)",
  "[x](goals.md#kettle)",
  "[x](https://host.example/gone.md) [y](//host.example/gone.md) [z](../../../GONE.md) [w](gone.txt)",
  "`[x](gone.md)`[^a]\n\n```\n[x](gone.md)\n```",
])("%j passes", async (body) => {
  expect(await faultsIn(body, PAGES)).toEqual([]);
});

test.each([
  ['[x](gone.md "title")', 1],
  ["[x][ref]\n\n[ref]: gone.md", 1],
  ["[x](a.md#no-such-heading)", 1],
  ["[x](a.md#s3)", 1],
  ["[x](#gone)", 1],
  ["[x](A.md)", 1],
  ["[x](a.md),\n[y](%zz.md)", 2],
  ["## [x](gone.md)", 1],
  ["| [x](a.md) |\n|---|\n| [y](gone.md) |", 3],
])("%j is dead", async (body, line) => {
  expect(await faultsIn(body, PAGES)).toEqual([`${line} DEAD_LINK`]);
});

test.each([
  ["child.md", "a/child.md"],
  ["a/index.md", "a.md"],
  ["my-page.md", "my page.md"],
  ["a.md#run-all", "#run_all"],
])("for %s it suggests %s", async (href, meant) => {
  const wiki = await wikiProject({ ...PAGES, b: page(`[x](${href})`) });
  expect((await wiki.check()).findings[0].message).toContain(`write ${meant} if that is meant`);
});
