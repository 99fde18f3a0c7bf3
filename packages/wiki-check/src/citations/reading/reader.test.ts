import { expect, test } from "vitest";
import { readSymbol } from "../footnotes/symbols.ts";
import { contentOf } from "./content.ts";
import { withReader } from "./reader.ts";
import { linesPart, WHOLE_FILE } from "./reading.ts";

/** The fingerprint of a symbol in this source, of the line with this number, or of all of it for `*`. */
function printOf(path, source, cited) {
  const symbol = typeof cited === "string" && readSymbol(cited, 1);
  const other = cited === "*" ? WHOLE_FILE : linesPart({ first: cited, last: cited });
  const part = symbol ? { key: cited, kind: "symbol", symbol } : other;
  return withReader(path, contentOf(Buffer.from(source)), (reader) => reader.read(part).print());
}

test("the order of overloads and of definitions does not count", async () => {
  const members = ["int f(int a) { return 1; }", "int f() { return 2; }", "int g() { return f(); }"];
  const print = (order: string[]) => printOf("A.java", `class A { ${order.join("\n")} }`, "f()");
  expect(await print(members.toReversed())).toBe(await print(members));
});

test("a bare name means the function, where a method has that name too", async () => {
  const print = (result: number) =>
    printOf("a.py", `def main(): pass\nclass A:\n  def main(): return ${result}`, "main()");
  expect(await print(1)).toBe(await print(2));
});

test("a method that moves to another class is no longer what its citation names", async () => {
  const print = (name: string) => printOf("a.py", `class ${name}:\n  def load(): pass`, "Mixin.load()");
  expect(await print("Request")).not.toBe(await print("Mixin"));
});

test.each([
  ["#!/usr/bin/env python3\ndef main(): pass", "definition"],
  ["#!/usr/bin/env -S node --no-warnings\nfunction main() {}", "definition"],
  ["#!/usr/bin/php\n<?php function main() {}", "definition"],
  ["#!/bin/sh\nmain() { true; }", "file"],
])("a script is known by its first line: %j", async (source, found) => {
  expect(await printOf("bin/tool", source, "main()")).toMatch(`${found}:`);
});

test("code that is nested without end still gets a fingerprint that can change", async () => {
  const deep = (last: number) => `const a = ${"1 + ".repeat(20_000)}${last};`;
  expect(await printOf("a.js", deep(1), "a")).not.toBe(await printOf("a.js", deep(2), "a"));
});

// Users' records hold these. If one moves, the record needs a new version.
test("fingerprints stay as they were released", async () => {
  const source = "class Server:\n  def bind(self): return listen('PORT')\n";
  const cited = ["*", "Server.bind()", "bind()", "listen()", "PORT", 2];
  const prints = await Promise.all(cited.map((part) => printOf("a.py", source, part)));
  expect([...prints, await printOf("a.py", "", "*")]).toMatchInlineSnapshot(`
    [
      "file:65d48a9a49d3ab89",
      "definition:eb97430964a5e4ff",
      "definition:63d8dcf99f452ed6",
      "use:824d1f29016bc097",
      "string:824d1f29016bc097",
      "lines:a12aae1c21f18b71:85",
      "file:e3b0c44298fc1c14",
    ]
  `);
});
