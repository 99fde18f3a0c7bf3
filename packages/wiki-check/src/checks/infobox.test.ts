import { expect, test } from "vitest";
import { FOOTNOTE, page, wikiProject } from "../wiki.fixture.ts";

const BODY = `It is hot.[^a]\n\n${FOOTNOTE}\n[^unused]: \`src/kettle.js\` — \`boil()\`.`;

async function faultsOfRow(row: string, more = "") {
  const frontMatter = `${more}\n[[infobox]]\nrows = [\n  { label = "Heat", value = 100, ${row} },\n]`;
  const { findings } = await (await wikiProject({ a: page(BODY, frontMatter) })).check();
  return findings.map(({ line, code, message }) => `${line} ${code} ${message}`);
}

test.each(['cite = "a"', 'cite = [" A "]', "missing = true", 'missing = true, cite = "nope", guaranteed = true'])(
  "%s passes",
  async (row) => expect(await faultsOfRow(row)).toEqual([]),
);

test.each([
  ['note = "hot"', ["cites nothing"]],
  ["cite = []", ["cites nothing"]],
  ['cite = "[^a]"', ["write the key alone"]],
  ['cite = ["a", "nope", "unused"]', ["which is not defined", "which no sentence uses"]],
])("%s is refused", async (row, faults) => {
  const expected = faults.map((fault) => expect.stringMatching(`^8 INFOBOX_UNCITED the infobox row “Heat” .*${fault}`));
  expect(await faultsOfRow(row)).toEqual(expected);
});

test("goals = false excuses the rows", async () => {
  expect(await faultsOfRow('note = "hot"', "goals = false")).toEqual([]);
});
