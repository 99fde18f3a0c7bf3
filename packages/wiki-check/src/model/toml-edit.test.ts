import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { expect, test } from "vitest";
import { setString } from "./toml-edit.ts";
import { parseToml } from "./toml.ts";

test.each([
  ["[tool]\nversion = '0.1'  # why\nx = 1\n", '[tool]\nversion = "9"  # why\nx = 1\n'],
  ['\uFEFF[ "tool" ] # ours\r\nx = 1', '\uFEFF[ "tool" ] # ours\r\nversion = "9"\r\nx = 1'],
  ["[tool]", '[tool]\nversion = "9"'],
  ["[tool]\nversion = 0.10 # bare\n", '[tool]\nversion = "9" # bare\n'],
  ['[site]\nversion = "1"', '[site]\nversion = "1"\n\n[tool]\nversion = "9"\n'],
  ['a = """\n[tool]\nversion = "1"\n"""\n', 'a = """\n[tool]\nversion = "1"\n"""\n\n[tool]\nversion = "9"\n'],
  ['tool.version = "1"\n', 'tool.version = "9"\n'],
  ["tool.x = 1\n", 'tool.version = "9"\ntool.x = 1\n'],
  ['tool = { version = "1", x = 1 }', 'tool = { version = "9", x = 1 }'],
  ["tool = { x = 1 }", 'tool = { version = "9", x = 1 }'],
  ["tool = {}", 'tool = { version = "9" }'],
  ["[tool.inner]\nx = 1\n", '[tool]\nversion = "9"\n\n[tool.inner]\nx = 1\n'],
  ['[tool."in.ner"]\nx = 1\n', '[tool]\nversion = "9"\n\n[tool."in.ner"]\nx = 1\n'],
  ["[tool.inner]\n[tool]\n", '[tool.inner]\n[tool]\nversion = "9"\n'],
  ['["t\\u006Fol"]\nversion = "1"', '["t\\u006Fol"]\nversion = "9"'],
])("sets the version in %j", (before, after) => {
  expect(setString(before, "tool", "version", "9")).toBe(after);
});

test("sets any string in any table, and changes nothing else", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab.\"'\\ #[=é\n") });
  const value = fc.oneof(fc.string({ unit: "grapheme" }), fc.integer(), fc.constant(1.5), fc.array(fc.array(name)));
  const tables = fc.dictionary(name, fc.dictionary(fc.oneof(name, fc.constant("digest")), value), { minKeys: 1 });
  const property = fc.property(tables, fc.string({ unit: "binary" }), (document, text) => {
    const [table] = Object.keys(document);
    const edited = setString(stringify(document), table, "digest", text);
    expect(parse(edited)).toEqual({ ...document, [table]: { ...document[table], digest: text } });
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("finds the lines of rows in both of TOML's spellings", () => {
  const source = `note = '''
label = "no"
'''
[[infobox]]
rows = [ # { label = "no" }
  { label = "}, {", cite = ["a",
    "b"] }, { when = 2026-01-05 10:00:00 },

  { label = "c" },
]
[[infobox]]
[[infobox.rows]]
[[infobox.rows]]`;
  const groups = parseToml(source, "a.md", 2).tables("infobox");
  expect(groups.map((group) => group.tables("rows").map((row) => row.line()))).toEqual([
    [7, 8, 10],
    [13, 14],
  ]);
});
