/** @module-tag runners */
import { join } from "node:path";
import { needs, project, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { runEntry } from "../index.ts";
import { check } from "../run/run.fixture.ts";
import { TestWatcher } from "@jig/core/internal";

const GO_TESTS = 'package a\nimport "testing"\nfunc TestA(t *testing.T) {}\nfunc TestSkip(t *testing.T) { t.Skip() }\n';
const VITEST = `node '${join(ROOT, "node_modules/vitest/vitest.mjs")}' run --globals`;

const UNITTESTS = `import unittest
class A(unittest.TestCase):
    def test_a(self): pass
@unittest.skip("later")
class Later(unittest.TestCase):
    def test_b(self): pass
    def test_c(self): pass
class Offline(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise unittest.SkipTest("offline")
    def test_d(self): pass
`;

const RUNNERS = {
  unittest: {
    program: "python3",
    files: { "test_a.py": UNITTESTS },
    none: ["python3 -m unittest test_a.Later", "python3 -m unittest -v test_a.Later"],
    some: [
      "python3 -m unittest -q test_a.A",
      "python3 -m unittest -q test_a.A test_a.Later",
      "sh -c 'python3 -m unittest -q test_a.A && python3 -m unittest test_a.Later'",
      // One ran and one was skipped, but they are not the same one.
      "python3 -m unittest test_a.A test_a.Offline",
      "python3 -m unittest -v test_a.A test_a.Offline",
    ],
  },
  pytest: {
    files: { "test_a.py": "import pytest\ndef test_a(): pass\n@pytest.mark.skip\ndef test_later(): pass\n" },
    none: ["pytest -q -k later", "pytest --color=yes --collect-only"],
    some: ["pytest -q"],
  },
  vitest: {
    program: "node",
    files: { "a.test.js": "test('one', () => {});" },
    none: [`${VITEST} --passWithNoTests absent`, `${VITEST} -t absent`],
    some: [VITEST],
  },
  jest: {
    files: { "package.json": "{}", "a.test.js": "test('one', () => {}); test.skip('two', () => {});" },
    none: ["jest --passWithNoTests absent", "jest -t absent"],
    some: ["jest"],
  },
  node: {
    files: { "empty/notes.txt": "", "a.test.js": "require('node:test')('one', () => {});" },
    none: ["env -C empty node --test", "env -C empty node --test --test-reporter=spec"],
    some: ["node --test", "sh -c 'node --test && cd empty && node --test'"],
  },
  go: {
    files: { "go.mod": "module m\ngo 1.20\n", "a/a_test.go": GO_TESTS, "b/b.go": "package b\nfunc B() { B() }\n" },
    none: [
      "go test ./b",
      "go test -run Absent ./...",
      "go test -C a -run Absent",
      "go test -v -run Skip ./...",
      "go test -json -run Absent ./...",
    ],
    some: ["go test ./...", "go test -v ./...", "go test -json ./..."],
  },
  cargo: {
    files: {
      "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": "#[test]\nfn one() {}\n#[test]\n#[ignore]\nfn later() {}\n",
    },
    none: ["cargo test --offline absent", "cargo test --offline --lib later"],
    // Its documentation has no tests, which cargo reports last.
    some: ["cargo test --offline"],
  },
};

for (const [name, { program = name, files, none, some }] of Object.entries(RUNNERS)) {
  needs(program).concurrent(`the real ${name}`, async () => {
    const { root } = project(files);
    for (const command of [...none, ...some]) {
      const { findings, runs } = await runEntry(`CHECK: ${command}`, { cwd: root });
      const errors = findings.filter(({ severity }) => severity === "error");
      const expected = { code: "NO_TESTS_RAN", message: expect.stringContaining(`${name} says`) };
      expect(runs, command).toMatchObject([{ exitCode: 0 }]);
      expect(errors, `${command}\n${runs[0].output}`).toMatchObject(none.includes(command) ? [expected] : []);
    }
  });
}

test.each([
  ["\n  0 passing (1ms)\n  2 pending\n", 'mocha says "0 passing (1ms)"'],
  ["\n  0 passing (1ms)\n  1 failing\n", undefined],
  ["\n  0 passing (1ms)\n\n  10 passing (4ms)\n", undefined],
])("mocha's summary %j", (output, verdict) => {
  const watcher = new TestWatcher();
  watcher.add(output, "stdout");
  expect(watcher.finish()).toBe(verdict);
});

test.concurrent("it is exit 1", async () => {
  expect(await check(project(), "node --test", ["--run"])).toMatchObject({ code: 1, codes: ["NO_TESTS_RAN"] });
});

test("tests that ran long before the end of the output count, however the output is cut up", () => {
  const verdict = (...chunks) => {
    const watcher = new TestWatcher();
    for (const chunk of chunks) watcher.add(chunk, "stdout");
    return watcher.finish();
  };
  const filler = "log line\n".repeat(100_000);
  expect(verdict(filler, "no tests r", "an in 0.01s")).toBe('pytest says "no tests ran in 0.01s"');
  expect(verdict("api test: 3 pas", "sed in 0.1s\n", filler, "no tests ran in 0.01s\n")).toBeUndefined();
});
