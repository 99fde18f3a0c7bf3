import { expect, test } from "vitest";
import { faultsIn } from "../wiki.fixture.ts";

const HEAD = "| A | B |\n|---|---|\n";

test.each([
  `${HEAD}| \`a \\| b\`[^a] | |`,
  "A | B\n--|--\nhot[^a] | 2",
  "> | A | B |\n> |---|---|\n> | hot[^a] | 2 |",
  "- | A | B |\n  |---|---|\n  | hot[^a] | 2 |",
  "It runs `a | b`, or a | b.[^a]",
  "```\n| a | b |\n| c |\n```",
])("%j passes", async (body) => {
  expect(await faultsIn(body)).toEqual([]);
});

test.each([
  ["text after the last pipe", `${HEAD}| hot[^a] | 2 | {missing}`, 3],
  ["an unclosed row", `${HEAD}| hot[^a] | 2`, 3],
  ["too few cells", `${HEAD}| 1 | 2 |\n| hot[^a] |`, 4],
  ["a pipe in code", `${HEAD}| hot[^a] | \`a | b\` |`, 3],
  ["a sentence straight after it", `${HEAD}| 1 | 2 |\nIt is hot.[^a]`, 4],
  ["no separator", "| A | B |\n| hot[^a] | 2 |", 1],
  ["a separator of another width", "It follows:\nA | B\n--|--|--\nhot[^a] | 2", 2],
  ["a blank line between rows", `${HEAD}| 1 | 2 |\n\n| hot[^a] | 2 |`, 5],
])("refuses %s", async (_name, body, line) => {
  expect(await faultsIn(body)).toEqual([`${line} BROKEN_TABLE`]);
});
