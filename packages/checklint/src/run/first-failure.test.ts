/** @module-tag runners */
import { join } from "node:path";
import { locate, needs, project, ROOT } from "@jig/testing";
import { runEntry } from "../index.ts";

/** One test fails, and so many pass after it that the end of the output says nothing of the failure. */
const suite = (failing, passing) => [failing, ...Array.from({ length: 600 }, (_, index) => passing(index))].join("\n");

const javascript = (header, assertion) => ({
  "package.json": "{}",
  "test/a.test.js": `${header}\n${suite(`it("doubles", () => ${assertion});`, (index) => `it("t${index}", () => {});`)}`,
});
const ASSERT = 'const assert = require("node:assert");';
const NODE = javascript(`${ASSERT} const { it } = require("node:test");`, "assert.strictEqual(41, 42)");
const EXPECT = javascript("", "expect(41).toBe(42)");
const GO = {
  "go.mod": "module m\ngo 1.20\n",
  "a_test.go": `package a\nimport "testing"\n${suite(
    'func Test_doubles(t *testing.T) { t.Errorf("got 41, want 42") }',
    (index) => `func Test_t${index}(t *testing.T) {}`,
  )}`,
};
const PYTEST = {
  "test_a.py": suite(
    "def test_doubles(): check()\ndef check():\n    assert 41 == 42",
    (index) => `def test_t${index}(): pass`,
  ),
};
const UNITTEST = {
  "test_a.py": `import unittest\nclass A(unittest.TestCase):\n${suite(
    "    def test_doubles(self): self.check()\n    def check(self): self.assertEqual(41, 42)",
    (index) => `    def test_t${index}(self): pass`,
  )}`,
};
const CARGO = {
  "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": "#[test]\nfn doubles() { assert_eq!(41, 42); }\n",
};

const withNode = (code) => ({ "a.test.js": `${ASSERT} const { it } = require("node:test");\n${code}` });
const AFTER_A_TODO = withNode(
  'it("later", { todo: true }, () => assert.fail()); it("doubles", () => assert.deepStrictEqual({ code: 1, z: 41 }, { code: 1, z: 42 }));',
);
const NOT_LOADED = withNode('require("./doubles");');
const GO_TABLE = {
  ...GO,
  "a_test.go": `package a\nimport "testing"\nfunc TestAll(t *testing.T) {
    t.Run("fine", func(t *testing.T) { t.Log("a note") })
    t.Run("doubles", func(t *testing.T) { t.Errorf("got 41, want 42") })
  }`,
};

const CASES = [
  ["node", "node --test --test-reporter=tap a.test.js", AFTER_A_TODO, "z: 41"],
  ["node", "node --test --test-reporter=spec a.test.js", AFTER_A_TODO, "z: 41"],
  ["node", "node --test-reporter=tap --test", NOT_LOADED, "Cannot find module"],
  ["go", "go test -v .", GO_TABLE, "got 41, want 42"],
  ["pytest", "pytest --tb=native", PYTEST, "assert 41 == 42"],
  ["node", "node --test --test-reporter=tap", NODE, "41 !== 42"],
  ["node", "node --test --test-reporter=spec", NODE, "41 !== 42"],
  ["node", `node '${join(ROOT, "node_modules/vitest/vitest.mjs")}' run --globals`, EXPECT, "expected 41 to be 42"],
  ["jest", "jest", EXPECT, "Received: 41"],
  [
    "node/node_modules/mocha",
    `'${locate("node/node_modules/.bin/mocha")}'`,
    javascript(ASSERT, "assert.strictEqual(41, 42)"),
    "41 !== 42",
  ],
  ["pytest", "pytest", PYTEST, "assert 41 == 42"],
  ["pytest", "pytest -q --tb=short", PYTEST, "assert 41 == 42"],
  ["python3", "python3 -m unittest", UNITTEST, "AssertionError: 41 != 42"],
  ["go", "go test ./...", GO, "got 41, want 42"],
  ["go", "go test -v ./...", GO, "got 41, want 42"],
  ["cargo", "env RUST_BACKTRACE=1 cargo test --offline", CARGO, "left: 41"],
];

for (const [program, command, files, assertion] of CASES) {
  needs(program).concurrent(`${command} shows the test and its assertion, and no stack`, async ({ expect }) => {
    const [{ code, message }] = (await runEntry(`CHECK: ${command}`, { cwd: project(files).root })).findings;
    const [headline, ...lines] = message.split("\n");
    expect([code, headline]).toEqual(["RUN_FAILURE", expect.stringMatching(/Its first failure:$/)]);
    expect(lines.join("\n")).toContain(assertion);
    expect(lines.join("\n")).toContain("doubles");
    expect(lines.join("\n")).not.toMatch(/node:internal|node_modules|rustc\/|Traceback/);
    expect(lines.length).toBeLessThanOrEqual(12);
  });
}
