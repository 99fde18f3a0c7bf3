import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { readContent } from "./content.ts";
import { markdown, parseMarkdown } from "./parser.ts";

const read = (body: string) => readContent(parseMarkdown(body), { id: "a/b", body, bodyLine: 1 });
const sentences = (body: string) => read(body).statements.map(({ text }) => text);
const SEEDED = { seed: 4, numRuns: 400 };

test.each([
  "It reads one kind, i.e. UTF-8, and no other.",
  "It compares old vs. New, cf. Table 2, in approx. 5 steps.",
  "Mr. Lee and Mrs. Day see No. 5 in Fig. 3 on p. 12.",
  "E.g. Linux has it.",
  "It follows Lamport et al. (1982) and J. R. Smith, by A. Turing and John F. Kennedy.",
  "It is sold in the U.S. market by Acme Inc. Europe at 5 p.m. daily.",
  'It asks "Are you sure?" and waits.',
  "It asks *Sure?* and waits... then stops (it must!) for good.",
  "It reads a.b.c, 3.14 and https://host.example/a.B?c=d.",
  "It runs `a. B` and [Part 1. Basics](https://host.example/).",
])("one sentence: %s", (body) => {
  expect(sentences(body)).toHaveLength(1);
});

test.each([
  ["It waits 5 ms.", "It retries."],
  ["It trusts the CA.", "Clients follow."],
  ["It is in St. Louis on Main St.", "It opens daily."],
  ["The answer is no.", "It fails."],
  ["It takes 5 min.", "Backups follow."],
  ["It is sold in the U.S.", "It is not sold abroad."],
  ["It uses plan B.", "Files stay."],
  ["It reads `a.js`.", "`b.js` is next."],
  ["It is version 2.", "3 files change."],
  ["It says “done.”", "Then it stops."],
  ["Is it hot?", "iOS says so!"],
  ["(It is an aside.)", "Éclairs follow."],
  ["यह गरम है।", "वह ठंडा है।"],
])("two sentences: %s %s", (first, second) => {
  expect(sentences(`${first} ${second}`)).toEqual([first, second]);
});

test("a mark ends a sentence even after an abbreviation", () => {
  expect(read("It is made by Acme Inc.[^a] Europe buys it.").statements.map(({ keys }) => keys)).toEqual([["a"], []]);
});

test("gives headings both kinds of anchor", () => {
  const { headings } = read("# Top\n## `run_all` & *more*\n### Café\n#### Deep\n### Café\nNext\n---\n### Last[^a]");
  expect(headings.map(({ slug, position }) => [slug, position])).toEqual([
    ["top", undefined],
    ["run_all--more", "s1"],
    ["café", "s1-1"],
    ["deep", undefined],
    ["café-1", "s1-2"],
    ["next", "s2"],
    ["last", "s2-1"],
  ]);
});

test("gives a footnote's code spans their lines and offsets", () => {
  const [footnote] = read("\n[^Up]: `a.py` — **calls**\n    `start()`;\n\n    `b.py`").footnotes;
  expect(footnote).toMatchObject({ key: "up", line: 2, text: "`a.py` — calls `start()`; `b.py`" });
  expect(footnote.spans.map(({ line, start, end }) => [line, footnote.text.slice(start, end)])).toEqual([
    [2, "`a.py`"],
    [3, "`start()`"],
    [5, "`b.py`"],
  ]);
});

test("counts words without definitions, code blocks, comments and separator lines", () => {
  const body = "## Two\n\n- one {missing}\n\n|a|b|\n|---|:-:|\n\n```\nno\n```\n<!-- no -->\n[^a]: no\n    no\n";
  expect(read(body).words).toBe(7);
});

test("each generated sentence is found on its line with its own mark, however it is wrapped and nested", () => {
  const word = fc.constantFrom("kettle", "`a. B`", "**hot** tea", "e.g. Tea", "v1.2", "été", "[x](https://h.example)");
  const gap = fc.constantFrom(" ", "\n");
  const sentence = fc.record({
    words: fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 4 }),
    ending: fc.constantFrom(".", "!", ".[^a]", ". [^a]", "[^a].", "?[^a][^a]", ".\n[^a]"),
    gap,
  });
  const nesting = fc.constantFrom(["", ""], ["> ", "> "], ["- ", "  "], ["1) > ", "   > "]);
  const property = fc.property(fc.array(sentence, { minLength: 1, maxLength: 6 }), nesting, (all, [first, rest]) => {
    let body = "";
    const expected = all.map(({ words, ending, gap }) => {
      const line = body.split("\n").length;
      body += `it ${words.flat().join("")}boils${ending}${gap}`;
      return [line, ending.includes("[^a]")];
    });
    const { statements } = read(first + body.trimEnd().replaceAll("\n", `\n${rest}`));
    expect(statements.map(({ line, keys }) => [line, keys.length > 0])).toEqual(expected);
  });
  fc.assert(property, SEEDED);
});

const COMMON = ["a", "B. ", " ", "\n", "\n\n", "    ", "> ", "- ", "# ", "*", "**", "~~", "`", "```", "|", "|-|", "\\"];
const soup = (pieces: string[]) => fc.array(fc.constantFrom(...pieces), { maxLength: 50, size: "max" });

test("plain Markdown renders as markdown-it itself renders it", () => {
  const stock = new MarkdownIt();
  const property = fc.property(soup([...COMMON, "[", "](x)", "![", "&amp;", "<b>"]), (pieces) => {
    expect(markdown.render(pieces.join(""))).toBe(stock.render(pieces.join("")));
  });
  fc.assert(property, SEEDED);
});

test("any text is read, and every line given lies within it", () => {
  const ours = [
    "[^a]",
    "[^a]:",
    "[^",
    "]",
    "[",
    "](%.md)",
    "{missing}",
    "<!--",
    "-->",
    "{index-table}",
    "\uFDD1",
    "!!! a",
    "[!NOTE]",
    "<details>",
    "<summary>",
    "</summary>",
    '<a id="a">',
    "{#a}",
    "\t",
  ];
  const property = fc.property(soup([...COMMON, ...ours]), (pieces) => {
    const body = pieces.join("");
    const { statements, marks, links, footnotes, headings } = read(body);
    for (const { line } of [...statements, ...marks, ...links, ...footnotes, ...headings]) {
      expect(line).toBeGreaterThanOrEqual(1);
      expect(line).toBeLessThanOrEqual(body.split("\n").length);
    }
    const withoutTags = statements.filter(({ text }) => !/<\/?\w/.test(text));
    for (const { text, prose } of withoutTags) expect(prose.length).toBeGreaterThanOrEqual(text.length);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test.each([
  ["お茶を二杯注いでから、記録を保存します。", 9],
  ["用 npm 安装CLI工具。", 5],
  ["ระบบจะบันทึกข้อมูล", 4],
  ["차를 두 잔 따른다", 4],
  ["Tea 🍵 time", 3],
])("%s has %i words", (body, words) => {
  expect(read(body).words).toBe(words);
});
