import fc from "fast-check";
import { expect, test } from "vitest";
import { findFrontMatter, withoutFrontMatter } from "./front-matter.ts";

test.each([
  ["---\na: 1\n---\ntext\n---", {}, { open: 0, close: 2 }],
  ["\n \n--- \n---\t", {}, { open: 2, close: 3 }],
  ["+++\n---\n+++", { fence: "+++" }, { open: 0, close: 2 }],
  ["## Title\n\n---\na: 1\n---", { from: 1 }, { open: 2, close: 4 }],
  ["---\na: |\n  ---\n----\n---", {}, { open: 0, close: 4 }],
  ["text\n---\na: 1\n---", {}, undefined],
  ["---\na: 1", {}, undefined],
  ["", {}, undefined],
])("%j with %j", (text, options, expected) => {
  expect(findFrontMatter(text.split("\n"), options)).toEqual(expected);
});

test("any body comes back whole, rules and all", () => {
  const bodies = fc.string({ unit: fc.constantFrom("---", "\n", "a", " ") });
  const property = fc.property(bodies, (body) => {
    expect(withoutFrontMatter(`---\nname: x\n---\n${body}`)).toBe(body);
    expect(withoutFrontMatter(`Text\n${body}`)).toBe(`Text\n${body}`);
  });
  fc.assert(property);
});
