import fc from "fast-check";
import { expect, test } from "vitest";
import { createSearch } from "./search.ts";
import { fold, matchesIn } from "./terms.ts";

const page = (title, text, ...more) => ({
  title,
  href: `${title}/`,
  parts: [{ heading: "", anchor: "", text }, ...more.map(([heading, text]) => ({ heading, anchor: "part", text }))],
});

const search = createSearch([
  page("Queue", "Jobs wait here. An invoice is a job.", ["Failures", "A job is retried twice by `maxRetryCount`."]),
  page("Invoices", "One is sent each month to the Café."),
  page("Файлы", "Файл удаляется. 缓存每天清空。"),
  page("Flags", "Pass --dry-run (or -n) to try it."),
  page("Doors", "A key opens the lock, and guards run past policies."),
  page("Trees", "They are pruned in C++ by cut_back() and .env files."),
]);

test.each([
  ["invoice", ["Invoices/", "Queue/"]],
  ["retries", ["Queue/#part"]],
  ["failures", ["Queue/#part"]],
  ["retrycount", ["Queue/#part"]],
  ["CAFE", ["Invoices/"]],
  ["invoice month", ["Invoices/"]],
  ["УДАЛЯЕТСЯ", ["Файлы/"]],
  ["清空", ["Файлы/"]],
  ["--dry-run", ["Flags/"]],
  ["(or", ["Flags/", "Doors/"]],
  ["running", ["Flags/", "Doors/"]],
  ...["keys", "locking", "lock.", "`lock`", "(lock):", "lock's", "policy", "keys running"].map((query) => [
    query,
    ["Doors/"],
  ]),
  ...["`cut_back()`", "cut_back(),", "c++", ".env", "pruning", "prun", "()"].map((query) => [query, ["Trees/"]]),
  ["invoice zebra", []],
  ["``", []],
  ["  ", []],
])("%s finds %j", (query, hrefs) => {
  expect(search(query).results.map(({ href }) => href)).toEqual(hrefs);
});

test("a call finds the function before a page that is named like it, and else the word", () => {
  const find = createSearch([page("Check", "It runs."), page("Lint", "", ["References", "a.js — check() lints."])]);
  expect(["`check()`", "run()"].map((query) => find(query).results.map(({ href }) => href))).toEqual([
    ["Lint/#part"],
    ["Check/"],
  ]);
});

test("a snippet shows the match, in whole words", () => {
  const long = createSearch([page("Long", `${"before ".repeat(90)}needle ${"after ".repeat(90)}`)]);
  expect(long("needle").results[0]!.snippet).toMatch(/^…(before )+needle( after)+…$/);
});

test("results are capped, and the total is not", () => {
  const found = createSearch(Array.from({ length: 50 }, (_, index) => page(`P${index}`, "word")))("word");
  expect([found.results.length, found.total]).toEqual([30, 50]);
});

test("folding keeps every position", () => {
  fc.assert(fc.property(fc.string({ unit: "binary" }), (text) => fold(`İ${text}`).length === text.length + 1));
});

test("any query is read, and what it marks lies within the text, in order", () => {
  const text = fold("A key opens the lock (c++). 缓存");
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."aeks .`'()[\\+*|$缓") }), (typed) => {
    const offsets = matchesIn(text, search(typed).query).flatMap(({ start, end }) => [start, end - 0.5]);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b).filter((offset) => offset < text.length));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
