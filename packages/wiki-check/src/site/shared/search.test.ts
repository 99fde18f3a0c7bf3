import fc from "fast-check";
import { expect, test } from "vitest";
import { createSearch, fold } from "./search.ts";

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
  ["(or", ["Flags/"]],
  ["invoice zebra", []],
  ["  ", []],
])("%s finds %j", (query, hrefs) => {
  expect(search(query).results.map(({ href }) => href)).toEqual(hrefs);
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
