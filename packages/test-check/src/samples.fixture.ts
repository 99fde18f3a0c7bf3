// One small project for each runner. All have the same two functions and the same three tests.
import { dirname, join } from "node:path";
import { locate, needs, repository, ROOT } from "@jig/testing";

const javascript = (runner: string, script: string, header: string, equal: (a: string, b: number) => string) => ({
  runner,
  source: "src/price.js",
  tests: "test/price.test.js",
  files: {
    "package.json": JSON.stringify({ name: "shop", scripts: { test: script } }),
    "src/price.js": `function total(price, count) {
  return count >= 10 ? price * count - 10 : price * count;
}
function tax(sum) { return sum / 10; }
module.exports = { total };
module.exports.tax = tax;
`,
  },
  call: (text: string) => `shop.${text}`,
  equal,
  positive: (value: string) => `require("node:assert").ok(${value} > 0);`,
  test: (name: string, body: string) => `it("${name}", () => {\n  ${body}\n});\n`,
  skipped: (name: string, body: string) => `it.skip("${name}", () => {\n  ${body}\n});\n`,
  wrap: (tests: string) => `const shop = require("../src/price.js");\n${header}\n${tests}`,
});

const withExpect = (value: string, wanted: number) => `expect(${value}).toBe(${wanted});`;
const withAssert = (value: string, wanted: number) => `assert.strictEqual(${value}, ${wanted});`;
const ASSERT = 'const assert = require("node:assert");';

const python = {
  source: "price.py",
  tests: "tests/test_price.py",
  files: {
    "price.py": `def total(price, count):
    return price * count - 10 if count >= 10 else price * count
def tax(amount): return amount / 10
`,
  },
  call: (text: string) => `price.${text}`,
};

export const SAMPLES = {
  "node:test": {
    ...javascript("node:test", "node --test", `${ASSERT}\nconst { it } = require("node:test");`, withAssert),
    programs: [],
  },
  mocha: { ...javascript("mocha", "mocha", ASSERT, withAssert), programs: ["node/node_modules/mocha"] },
  jest: { ...javascript("jest", "jest", "", withExpect), programs: ["node/node_modules/jest"] },
  vitest: { ...javascript("vitest", "vitest --globals", "", withExpect), programs: [] },
  pytest: {
    ...python,
    runner: "pytest",
    programs: ["pytest"],
    equal: (value: string, wanted: number) => `assert ${value} == ${wanted}`,
    positive: (value: string) => `assert ${value} > 0`,
    test: (name: string, body: string) => `def test_${name}():\n    ${body}\n`,
    skipped: (name: string, body: string) => `@pytest.mark.skip\ndef test_${name}():\n    ${body}\n`,
    wrap: (tests: string) => `import pytest\nimport price\n\n${tests}`,
  },
  unittest: {
    ...python,
    runner: "unittest",
    programs: ["python3"],
    equal: (value: string, wanted: number) => `self.assertEqual(${value}, ${wanted})`,
    positive: (value: string) => `self.assertGreater(${value}, 0)`,
    test: (name: string, body: string) => `    def test_${name}(self):\n        ${body}\n`,
    skipped: (name: string, body: string) =>
      `    @unittest.skip("later")\n    def test_${name}(self):\n        ${body}\n`,
    wrap: (tests: string) => `import unittest\nimport price\n\nclass Price(unittest.TestCase):\n${tests}`,
  },
  go: {
    runner: "go test",
    programs: ["go"],
    source: "price.go",
    tests: "price_test.go",
    files: {
      "go.mod": "module example.com/shop\n\ngo 1.21\n",
      "price.go": `package shop

func total(price, count int) int {
\tif count >= 10 {
\t\treturn price * count - 10
\t}
\treturn price * count
}
func tax(sum int) int { return sum / 10 }
`,
    },
    call: (text: string) => text,
    equal: (value: string, wanted: number) =>
      `if got := ${value}; got != ${wanted} {\n\t\tt.Errorf("got %d, want ${wanted}", got)\n\t}`,
    positive: (value: string) => `if got := ${value}; got <= 0 {\n\t\tt.Errorf("got %d", got)\n\t}`,
    test: (name: string, body: string) => `func Test_${name}(t *testing.T) {\n\t${body}\n}\n`,
    skipped: (name: string, body: string) => `func Test_${name}(t *testing.T) {\n\tt.Skip("later")\n\t${body}\n}\n`,
    wrap: (tests: string) => `package shop\n\nimport "testing"\n\n${tests}`,
  },
  cargo: {
    runner: "cargo test",
    programs: ["cargo"],
    source: "src/lib.rs",
    tests: "src/lib.rs",
    files: {
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
      "src/lib.rs": `pub fn total(price: i32, count: i32) -> i32 {
    if count >= 10 { price * count - 10 } else { price * count }
}
pub fn tax(sum: i32) -> i32 { sum / 10 }
`,
    },
    call: (text: string) => text,
    equal: (value: string, wanted: number) => `assert_eq!(${value}, ${wanted});`,
    positive: (value: string) => `assert!(${value} > 0);`,
    test: (name: string, body: string) => `#[test]\nfn ${name}() {\n    ${body}\n}\n`,
    skipped: (name: string, body: string) => `#[test]\n#[ignore]\nfn ${name}() {\n    ${body}\n}\n`,
    wrap: (tests: string) => `#[cfg(test)]\nmod tests {\nuse super::*;\n${tests}}\n`,
  },
};

export type SampleName = keyof typeof SAMPLES;
export const RUNNERS = Object.keys(SAMPLES) as SampleName[];

/** The three tests, each as its source text. */
export function usualTests(name: SampleName) {
  const { test, equal, call } = SAMPLES[name];
  return {
    plain: test("plain", equal(call("total(2, 3)"), 6)),
    discount: test("discount", equal(call("total(10, 10)"), 90)),
    taxed: test("taxed", equal(call("tax(100)"), 10)),
  };
}

/** A sample's files, with its source edited and some of its tests replaced. An empty text removes a test. */
export function sampleFiles(name: SampleName, tests: Record<string, string> = {}, edit = (source: string) => source) {
  const sample = SAMPLES[name];
  const files = {
    ".gitignore": "node_modules\n.venv\n",
    ...sample.files,
    [sample.source]: edit(sample.files[sample.source]),
  };
  const text = sample.wrap(Object.values({ ...usualTests(name), ...tests }).join(""));
  return { ...files, [sample.tests]: (files[sample.tests] ?? "") + text };
}

/** A repository on a branch of its own, with the runner installed. */
export function shop(name: SampleName, files: Record<string, string> = {}) {
  const repo = repository({ ...sampleFiles(name), ...files });
  repo.git("switch", "--quiet", "--create", "work");
  if (name === "vitest" || name === "jest" || name === "mocha") {
    const modules = name === "vitest" ? join(ROOT, "node_modules") : dirname(locate(`node/node_modules/${name}`));
    repo
      .link(`node_modules/${name}`, join(modules, name))
      .link(`node_modules/.bin/${name}`, join(modules, ".bin", name));
  }
  return repo;
}

/** Declares a test that needs a runner. Only node:test is quick enough for `npm test`. */
export function withRunner(name: SampleName) {
  const test = needs(...SAMPLES[name].programs);
  return (title: string, body: () => Promise<void>) =>
    test.concurrent(title, { tags: name === "node:test" ? [] : ["runners"] }, body);
}

/** The fault that the test `discount` catches. */
export const dropDiscount = (source: string) => source.replace("count - 10", "count - 0");
export const removeTax = (source: string) => source.replace(/^.*\btax\b.*\n/gm, "");

/** Runs a command for JSON, and gives its findings as `severity CODE`, sorted. */
export async function check(repo: ReturnType<typeof repository>, command: string, ...args: string[]) {
  const { code, json, stderr } = await repo.run("test-check", [command, ...args, "--json"]);
  const codes = [...new Set(json.findings.map((one) => `${one.severity} ${one.code}`))].sort();
  return {
    code,
    codes,
    errors: codes.filter((one: string) => one.startsWith("error")).map((one: string) => one.slice(6)),
    report: json,
    stderr,
  };
}
