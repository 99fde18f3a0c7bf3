import { sha256, today } from "@jig/core/internal";
import { expect, test } from "vitest";
import { readDates } from "../model/dates.ts";
import { page, PAGES, wikiProject } from "../wiki.fixture.ts";

const UPDATED = "docs/wiki/UPDATED.toml";

async function stale(wiki: Awaited<ReturnType<typeof wikiProject>>) {
  return (await wiki.check()).findings.map(({ code, file }) => `${code} ${file}`);
}

test("digests are those that existing wikis hold", async () => {
  const goals = '+++\ntitle = "Goals"\nintent = "Gather every purpose."\nstatus = "approved"\ngoals = false\n+++\n';
  const ring = page("", 'title = "Ringing"\nintent = """\nRinging tells a cook\n  the egg is done.\n"""');
  const dates = readDates((await wikiProject({ goals, ring })).place);
  expect(dates.get("goals")?.digest).toBe("3eef30b5089b09b4021a7b335a95e6afd1490921a51b929bd4f5a9a443abf437");
  expect(dates.get("ring")?.digest).toBe(sha256(ring));
});

test("goals are collected by section, depth first, by code point, each page once", async () => {
  const ids = ["b", "b/Z", "b/a", "b/a/x", "b/a-b", "b/\uFF5E", "b/😀", "a"];
  const wiki = await wikiProject(
    Object.fromEntries(ids.map((id) => [id, page("", `title = "${id}"`)])),
    {},
    '[[section]]\npages = ["b/a"]',
  );
  const collected = ids.map((id) => `\n${id}\nThe kettle boils water.`).join("");
  expect(readDates(wiki.place).get("goals")?.digest).toBe(sha256(wiki.read(`${PAGES}/goals.md`) + collected));
});

test("an edited body makes its page stale; an edited intent, the goals page too", async () => {
  const wiki = await wikiProject({ a: page() });
  expect(await stale(wiki.write({ [`${PAGES}/a.md`]: page("## Lid") }))).toEqual([`STALE_DATE ${PAGES}/a.md`]);
  wiki.write({ [`${PAGES}/a.md`]: page("", 'intent = "It heats."') });
  expect(await stale(wiki)).toEqual([`STALE_DATE ${PAGES}/a.md`, `STALE_DATE ${PAGES}/goals.md`]);
});

test("a page with no record, and a record with no page, are one problem each", async () => {
  const wiki = await wikiProject({});
  wiki.write({ [UPDATED]: '# Dates\n\n["gone"]\nupdated = 2026-01-05\n' });
  expect((await wiki.check()).findings).toMatchObject([
    { file: UPDATED, line: 3, message: expect.stringContaining('"gone" names no page'), fix: "wiki build" },
    { file: `${PAGES}/goals.md`, message: expect.stringContaining("no recorded date") },
  ]);
});

test.each([
  ["a BOM", (text: string) => `\uFEFF${text}`],
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["a lost last newline", (text: string) => text.replace(/\n$/, "")],
  ["lone CR", (text: string) => text.replaceAll("\n", "\r")],
])("%s changes no digest", async (_name, resave) => {
  const wiki = await wikiProject({ a: page("It is hot. {missing}") });
  for (const file of [`${PAGES}/a.md`, UPDATED, "docs/wiki/wiki.toml"]) wiki.write({ [file]: resave(wiki.read(file)) });
  expect(await stale(wiki)).toEqual([]);
});

test("a rewrite keeps the opening comment, line ends, audits, unknown keys and unchanged dates", async () => {
  const record = (id: string, updated: string, digest: string, more = "") =>
    `["${id}"]\nupdated = "${updated}"\ndigest = "${digest}"\n${more}`;
  const goals = page("", "goals = false");
  const draft = page("", 'status = "draft"');
  const kept = 'audited = "2026-01-06"\nby = "the release job"\n';
  const file = (...records: string[]) => `# Dates\n\n${records.join("\n")}`.replaceAll("\n", "\r\n");
  const unchanged = record("goals", "2026-01-05", sha256(goals));
  const before = file(record("a.b", "2026-01-05", "0", kept), unchanged, record("gone", "2026-01-05", "0"));
  const wiki = await wikiProject({ goals, "a.b": draft }, { [UPDATED]: before });
  expect(wiki.read(UPDATED)).toBe(file(record("a.b", today(), sha256(draft), kept), unchanged));
});
