import { project } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { Document } from "./document.ts";
import { readFrontMatter } from "./front-matter.ts";

const folder = project();
const wrapped = (fields) => `---\na: 1\n${fields}z: 2\n---\n`;

function edited(text, edit) {
  const document = new Document(folder.write({ "a.md": text }).root, "a.md");
  edit(document, readFrontMatter(document.text.split("\n")));
  return document.text;
}
const set = (text) => edited(text, (document, matter) => document.setField(matter, "k", "new"));
const removed = (text) => edited(text, (document, matter) => document.removeField(matter, "k"));

// The field, its value, and what is left after it is set and after it is removed.
test.each([
  ["k: >\n  team\n  docs\n", "team docs", "k: new\n", ""],
  ["k: |- # who\n  a: b\n\n  # c\n\n# next\n", "a: b\n# c", "k: new # who\n\n# next\n", "# who\n\n# next\n"],
  ["k:\n- a # first\n# between\n- b\n", ["a", "b"], "k: new\n# first\n# between\n", "# first\n# between\n"],
  ["k: [\n  a,\n  b\n]\n", ["a", "b"], "k: new\n", ""],
  ["k:\n  [a,\n   b]\n", ["a", "b"], "k: new\n", ""],
  ['k: "a #1\n  b: c"  # who\n', "a #1 b: c", "k: new  # who\n", "# who\n"],
  ['k: "a \\" #1" # who\n', expect.any(String), "k: new # who\n", "# who\n"],
  ["k: team\n  docs\n", "team", "k: new\n", ""],
  ["k:\n  team\n", "team", "k: new\n", ""],
  ["k:\n  name: a\n", "", "k: new\n", ""],
  ["k: # nobody\n", "", "k: new # nobody\n", "# nobody\n"],
  ["k: old\n  stray: key\n", "old", "k: new\n  stray: key\n", "  stray: key\n"],
  ["k: old\n  # note\n", "old", "k: new\n  # note\n", "  # note\n"],
])("%j", (field, value, afterSet, afterRemoval) => {
  const text = wrapped(field);
  expect(readFrontMatter(text.split("\n")).fields.get("k").value).toEqual(value);
  expect([set(text), removed(text)]).toEqual([wrapped(afterSet), wrapped(afterRemoval)]);
});

test("however YAML spells a value, setting or removing it leaves the other keys as they were", () => {
  const text = fc.array(fc.constantFrom("team", "docs and more", "a: b", "\n", "it's", "- x"), { minLength: 1 });
  const words = text.map((parts) => `x ${parts.join(" ")} x`);
  const value = fc.oneof(words, fc.array(words), fc.record({ name: words }));
  const style = fc.record({
    lineWidth: fc.constant(20),
    minContentWidth: fc.constant(0),
    indentSeq: fc.boolean(),
    defaultKeyType: fc.constant("PLAIN"),
    defaultStringType: fc.constantFrom("PLAIN", "BLOCK_FOLDED", "BLOCK_LITERAL", "QUOTE_DOUBLE", "QUOTE_SINGLE"),
  });
  const property = fc.property(value, value, value, style, (before, k, after, options) => {
    const source = `---\n${stringify({ before, k, after }, { ...options, aliasDuplicateObjects: false })}---\n`;
    const read = (changed) => parse(changed.slice("---\n".length, -"---\n".length));
    expect(read(set(source))).toEqual({ ...read(source), k: "new" });
    expect(read(removed(source))).toEqual({ ...read(source), k: undefined });
  });
  fc.assert(property, { numRuns: 100 });
});
