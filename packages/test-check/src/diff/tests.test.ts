import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSource, readTestFile } from "../reading/test-file.ts";
import { RUNNERS, sampleFiles, SAMPLES } from "../samples.fixture.ts";
import { diffOf, rows } from "./diff.fixture.ts";

const [SKIPPED, ON_PLATFORM, WEAKENED] = ["error TEST_SKIPPED", "warning TEST_SKIPPED", "warning ASSERTION_WEAKENED"];
const [FOCUSED, REMOVED, EMPTY] = ["error TEST_FOCUSED", "warning TEST_REMOVED", "warning NO_ASSERTION"];

const CHECK = "expect(f%(2)).toBe(4);";
const it = (body = CHECK, head = "it") => `${head}("%", function (t) { ${body} });\n`;
const js = (after, ...findings) => ["a.test.ts", it(), after, ...findings] as [string, string, string];

rows("JavaScript", [
  js(it(CHECK, "it.only"), FOCUSED),
  js(it(CHECK, "fit"), FOCUSED),
  js(`describe.only("g", () => { ${it()} });`, FOCUSED),
  js(it(CHECK, "xit"), SKIPPED),
  js(it(CHECK, "test.failing"), SKIPPED),
  js(it(CHECK, "it.skipIf(true)"), SKIPPED),
  js(it(CHECK, "it.skipIf(process.env.CI)"), SKIPPED),
  js(it(CHECK, 'it.skipIf(process.platform === "win32")'), ON_PLATFORM),
  js(`describe.skip("g", () => { ${it()} });`, SKIPPED),
  js(it(`this.skip(); ${CHECK}`), SKIPPED),
  js(`it("%", { skip: "later" }, function (t) { ${CHECK} });`, SKIPPED),
  js(it("expect(f%(2)).toBeDefined();"), WEAKENED),
  js(it("expect(f%(2)).toBeGreaterThan(0);"), WEAKENED),
  js(it("f%(2);"), WEAKENED),
  js(it(`try { ${CHECK} } catch {}`), WEAKENED),
  js(it(`if (ready) { ${CHECK} }`), WEAKENED),
  js(`// ${it()}`, REMOVED),
  js(it() + 'it("new%", () => { g%(); });', EMPTY),
  js(it() + 'it("new%", () => { g%(); expect(true).toBe(true); });', EMPTY),
  js(it() + 'it.skip("new%", () => {});'),
  js(it("expect(f%(2)).toBe(5);")),
  js(it().replace('"%"', '"another name %"')),
  js(it(`try { ${CHECK} } finally { close(); }`)),
  js(`function verify%() { ${CHECK} }\n${it("verify%();")}`),
  js(it(`// it.only and it.skip are not used here\n${CHECK} log("it.only(");`)),
  [
    "a.test.js",
    it("expect(f%()).toMatchInlineSnapshot(`1`);"),
    it("expect(f%()).toMatchInlineSnapshot(`2`);"),
    WEAKENED,
  ],
  ["__snapshots__/a.snap", "exports[`a%`] = `1`;\n", "exports[`a%`] = `2`;\n", WEAKENED],
  ["__snapshots__/a.snap", "exports[`a%`] = `1`;\n", "exports[`a%`] = `1`;\nexports[`b`] = `2`;\n"],
]);

const def = (body = "assert f%(2) == 4", head = "") => `${head}\ndef test_%():\n    ${body}\n`;
const py = (after, ...findings) => ["test_a.py", def(), after, ...findings] as [string, string, string];

rows("Python", [
  py(def(undefined, "@pytest.mark.skip(reason='on windows')"), SKIPPED),
  py(def(undefined, "@pytest.mark.xfail"), SKIPPED),
  py(def(undefined, "@pytest.mark.skipif(True, reason='version')"), SKIPPED),
  py(def(undefined, "@pytest.mark.skipif(sys.version_info < (3, 9), reason='')"), ON_PLATFORM),
  py(def(undefined, "pytestmark = pytest.mark.skip"), SKIPPED),
  py(def("pytest.skip()\n    assert f%(2) == 4"), SKIPPED),
  py(def("assert f%(2) is not None"), WEAKENED),
  py(def("assert f%(2) == 4 or True"), WEAKENED),
  py(def("assert f%(2) == pytest.approx(4, abs=9)"), WEAKENED),
  py(def("with suppress(AssertionError):\n        assert f%(2) == 4"), WEAKENED),
  py(def().replace("test_", "old_"), REMOVED),
  py(`${def()}def test_new%():\n    assert (g%() == 1, "why")\n`, EMPTY),
  py(def("assert f%(2) == 4, 'a message'")),
  py(`${def()}def test_new%():\n    with pytest.raises(KeyError):\n        g%()\n`),
]);

const GO_CHECK = 'if f%(2) != 4 { t.Fatal("no") }';
const func = (body = GO_CHECK, head = "") => `${head}package a\nfunc Test_%(t *testing.T) {\n${body}\n}\n`;
const go = (after, ...findings) => ["a_test.go", func(), after, ...findings] as [string, string, string];

rows("Go", [
  go(func(`t.Skip()\n${GO_CHECK}`), SKIPPED),
  go(func(`if runtime.GOOS == "windows" { t.Skip() }\n${GO_CHECK}`), ON_PLATFORM),
  go(func(GO_CHECK, "//go:build ignore\n\n"), SKIPPED),
  go(func(GO_CHECK.replace("Fatal", "Log")), WEAKENED),
  go(func(GO_CHECK.replace('"no"', '"another message"'))),
  go(`${func()}func TestNew%(t *testing.T) { g%() }\n`, EMPTY),
  go(`${func()}func TestNew%(t *testing.T) { run%(t) }\n`),
]);

const fn = (body = "assert_eq!(f%(2), 4);", head = "") =>
  `fn f%() {}\n#[cfg(test)]\nmod tests {\n#[test]\n${head}\nfn %() { ${body} }\n}\n`;
const rs = (after, ...findings) => ["src/lib.rs", fn(), after, ...findings] as [string, string, string];

rows("Rust", [
  rs(fn(undefined, "#[ignore]"), SKIPPED),
  rs(fn(undefined, "#[should_panic]"), SKIPPED),
  rs(fn(undefined, "#[cfg(any())]"), SKIPPED),
  rs(fn(undefined, "#[cfg_attr(windows, ignore)]"), ON_PLATFORM),
  rs(fn("assert_ne!(f%(2), 0);"), WEAKENED),
  rs(fn().replace("#[test]", ""), REMOVED),
  rs(fn('assert_eq!(f%(2), 4, "a message");')),
]);

test.concurrent("source that answers a test's own input is named, and an ordinary new branch is not", async () => {
  const before = {
    "slug.py": "def slug(text):\n    return text\n",
    "test_slug.py": "def test_slug():\n    assert slug('Hello World') == 'hello-world'\n",
  };
  const branching = (condition) => ({
    "slug.py": `def slug(text):\n    if ${condition}:\n        return 'hello-world'\n    return text\n`,
  });
  expect((await diffOf(before, branching("text == 'Hello World'"))).findings).toMatchObject([
    { code: "INPUT_IN_SOURCE", file: "slug.py", line: 2 },
  ]);
  expect((await diffOf(before, branching("text == 'default'"))).findings).toEqual([]);
});

test.concurrent("a test in a language that we do not read is named as not checked", async () => {
  const { omissions } = await diffOf({ "test/ATest.java": "class A {}" }, { "test/ATest.java": undefined });
  expect(omissions).toMatchObject([{ message: expect.stringContaining("test/ATest.java") }]);
});

test.concurrent("a BOM and CRLF line ends are no change, and hide none", async () => {
  const before = { "test_a.py": def().replaceAll("%", "") };
  const saved = (text) => ({ "test_a.py": `\ufeff${text.replaceAll("%", "").replaceAll("\n", "\r\n")}` });
  expect((await diffOf(before, saved(def()))).findings).toEqual([]);
  expect((await diffOf(before, saved(def(undefined, "@pytest.mark.skip")))).findings).toMatchObject([
    { code: "TEST_SKIPPED", line: 1 },
  ]);
});

test("a damaged test file is read without a crash, and each test lies within it", async () => {
  const damage = fc.array(
    fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom("", "(", ")", "{", "}", '"', "\n", "é😀", ".skip", "#[")),
    { maxLength: 4 },
  );
  const property = fc.asyncProperty(fc.constantFrom(...RUNNERS), damage, async (name, edits) => {
    const path = SAMPLES[name].tests;
    const text = edits.reduce(
      (all, [at, length, piece]) => all.slice(0, at % all.length) + piece + all.slice((at % all.length) + length),
      sampleFiles(name)[path],
    );
    const { tests } = readTestFile(await parseSource(path, text));
    expect(tests.filter(({ line, endLine }) => line < 1 || endLine > text.split("\n").length)).toEqual([]);
    if (edits.length === 0) expect(tests.map(({ assertions }) => assertions.length)).toEqual([1, 1, 1]);
  });
  await fc.assert(property, { numRuns: 300 });
});
