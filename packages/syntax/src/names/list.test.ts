import fc from "fast-check";
import { expect, test } from "vitest";
import { descendantsOf, listDefinitions, withParsedFile } from "../internal.ts";
import { SAMPLES } from "../languages/languages.fixture.ts";

async function listed(path, text) {
  const definitions = await withParsedFile(path, text, listDefinitions);
  return definitions.map(
    ({ name, owners, lines }) => `${[...owners.toReversed(), name].join(".")} ${lines.first}-${lines.last}`,
  );
}

test.each([
  [
    "a.ts",
    "export class A {\n  @log\n  run() {\n    const x = 1;\n  }\n}\nconst b = 1,\n  c = () => 2;\nconst [d] = e;",
    ["A 1-6", "A.run 2-5", "b 7-7", "c 7-8"],
  ],
  ["a.js", "exports.start = () => {\n  function inner() {}\n};", ["exports.start 1-3", "exports.start.inner 2-2"]],
  ["a.py", "N = 1\nclass A:\n  @cached\n  def run(self):\n    x = 1\n", ["N 1-1", "A 2-5", "A.run 3-5"]],
  ["a.go", "package a\ntype A struct{ n int }\nfunc (a *A) Run() {\n  x := 1\n}", ["A 2-2", "A.n 2-2", "A.Run 3-5"]],
  ["a.rs", "mod tests {\n  #[test]\n  fn runs() {\n    let x = 1;\n  }\n}", ["tests 1-6", "tests.runs 2-5"]],
  ["A.java", "class A {\n  int n;\n  @Test\n  void run() { int x; }\n}", ["A 1-5", "A.n 2-2", "A.run 3-4"]],
  ["a.php", "<?php\nclass A {\n  public $n;\n  function run() {}\n}", ["A 2-5", "A.$n 3-3", "A.run 4-4"]],
])("the definitions of %s", async (path, text, expected) => {
  expect(await listed(path, text)).toEqual(expected);
});

test("offsets index the text, whatever its characters and line ends", async () => {
  const text = "# é 🔬\r\ndef café():\r\n  return '🔬'\r\n";
  const [{ start, end, ...rest }] = await withParsedFile("a.py", text, listDefinitions);
  expect(text.slice(start, end)).toBe("def café():\r\n  return '🔬'");
  expect(rest).toEqual({ name: "café", owners: [], isCallable: true, isLocal: false, lines: { first: 2, last: 3 } });
});

test("in broken code too, each definition's extent holds its name", async () => {
  const cut = fc.record({ file: fc.constantFrom(...Object.keys(SAMPLES)), at: fc.nat(300), text: fc.string() });
  const holds = fc.asyncProperty(cut, async ({ file, at, text }) => {
    const source = SAMPLES[file].slice(0, at) + text + SAMPLES[file].slice(at + 20);
    for (const { name, start, end } of await withParsedFile(file, source, listDefinitions)) {
      expect(source.slice(start, end)).toContain(name);
    }
  });
  await fc.assert(holds, { numRuns: 60 });
});

test("a tree can be searched by node type", async () => {
  const calls = ({ root }) => descendantsOf(root, ["call_expression"]).map(({ text }) => text);
  expect(await withParsedFile("a.js", "test(() => ok(1));", calls)).toEqual(["test(() => ok(1))", "ok(1)"]);
});

test.each([
  ["another language", "a.rb", "def a; end"],
  ["over 2 MiB", "a.js", "a;".repeat(1024 * 1024 + 1)],
])("a file is not parsed: %s", async (_, path, text) => {
  expect(await withParsedFile(path, text, listDefinitions)).toBeUndefined();
});
