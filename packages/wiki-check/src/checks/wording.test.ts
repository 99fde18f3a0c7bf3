import { expect, test } from "vitest";
import { faultsIn, page, wikiProject } from "../wiki.fixture.ts";

const REFUSED = {
  POINTING:
    "this repository, These repositories, our repo, this project, our site, this website, this wiki, this tool, our package, this\ncodebase",
  ATTRIBUTION:
    "the owner said, The Owner says, the owner asked, the owner wrote, the owner ruled, the owner 2026-01-05, the owner's ruling 2026-01-05",
  VAGUE_ACTOR: "nobody, somebody, Someone, anyone, anybody, everyone, everybody, no one, no-one",
  EMPTY_WORD:
    "powerful, seamless, seamlessly, robust, cutting-edge, best-in-class, simply, **easily**, obviously, of course, clearly, " +
    "appear to, appears to, seem to, seems to, tend to, tends to, typically, usually, generally, probably, likely, in some cases, " +
    "it is worth noting, please be aware, in *order* to, note that, please note that, should note that, etc, and so on, and/or, " +
    "various, currently, at the moment, for now, the one, the ones, a number of, reasonable",
};

test.each(Object.entries(REFUSED))("every phrase of %s is refused", async (code, list) => {
  const phrases = list.split(", ");
  const faults = await faultsIn(phrases.map((phrase) => `Tea (${phrase}) boils.[^a]`).join("\n\n"));
  expect(faults.map((fault) => fault.split(" ")[1])).toEqual(phrases.map(() => code));
});

test.each([
  "It reads /etc/hosts.[^a]",
  "It reads etc/hosts, C:\\etc\\hosts, robust.js and https://host.example/simply.[^a]",
  "It is `simply` called by ``someone``.[^a]",
  "It is unlikely to fetch étcetera or unreasonable robustness.[^a]",
  "It has the one-time code and no one-off job.[^a]",
  "The one exception is tea, and the one supported cup is the one `Cup` class.[^a]",
  "The one remaining lid is the one thing that fits.[^a]",
  "A lamp appears to the left at the moment of boiling, and cups go in order to each guest.[^a]",
  "It shows a note that expires.[^a]",
  "The owner sets this value.[^a]",
  "## Various kettles\n\n| Usually |\n|---|\n| hot[^a] |",
])("passes %j", async (body) => {
  expect(await faultsIn(body)).toEqual([]);
});

test.each([
  "the one that boils",
  "the one in use",
  "the one given",
  "the one used by cooks",
  "the one it found",
  "the one",
])("%j stands in for a noun", async (words) => {
  expect(await faultsIn(`It takes ${words}.[^a]`)).toEqual(["1 EMPTY_WORD"]);
});

test("reports one problem for each statement and kind of word", async () => {
  expect(await faultsIn("It is simply, clearly robust.[^a]\nIt reads /etc/hosts, logs etc.[^a]")).toEqual([
    "1 EMPTY_WORD",
    "1 EMPTY_WORD",
    "2 EMPTY_WORD",
  ]);
});

test("reads the front matter's fields, each on its own line, on a page that needs no citations too", async () => {
  const frontMatter = `title = "Our kettle"
subtitle = "what the owner said"
intent = """
It is here in order
to serve this project, with \`simply\` in code.
"""
status = "approved"
goals = false
hatnote = "Someone simply wrote it."

[[infobox]]
group = "These values"
rows = [
  { label = "That switch", value = "on" },
  { label = "Lid", value = " Varies " },
  { label = "\`this\` binding", value = "this project", note = "for anyone" },
]`;
  const { findings } = await (await wikiProject({ a: page("", frontMatter) })).check();
  expect(findings.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "2 POINTING",
    "3 ATTRIBUTION",
    "3 QUESTION_HEADING",
    "4 EMPTY_WORD",
    "4 POINTING",
    "13 POINTING",
    "15 POINTING",
    "16 EMPTY_WORD",
    "17 VAGUE_ACTOR",
  ]);
});

test.each([
  ['[words]\nallow = ["Robust", "usually"]', []],
  ['[words]\nallow = ["robust statistics"]', ["2 EMPTY_WORD"]],
  ['[words.allow_on]\nkettle = ["robust"]', []],
  ['[words.allow_on]\ngoals = ["robust"]', ["1 EMPTY_WORD", "2 EMPTY_WORD"]],
  ['[words]\nallow = ["robust"]\nrefuse = ["c++", "(", ""]', ["2 EMPTY_WORD"]],
])("wiki.toml decides: %j", async (settings, faults) => {
  expect(await faultsIn("It uses robust statistics.[^a]\nIt is robust C++ code.[^a]", {}, settings)).toEqual(faults);
});

test("a non-breaking space hides no phrase", async () => {
  expect(await faultsIn("It boils in&nbsp;order to brew.[^a]")).toEqual(["1 EMPTY_WORD"]);
});
