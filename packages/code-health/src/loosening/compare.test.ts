import fc from "fast-check";
import { expect, test } from "vitest";
import { loosenings } from "./compare.ts";
import { entriesOf } from "./entries.ts";

const ways = (file, before, after) => loosenings(entriesOf(file, before), entriesOf(file, after));
const flat = (...blocks) => `import js from "@eslint/js";\nexport default defineConfig([${blocks.join(", ")}]);\n`;
const rules = (text) => flat(`{ rules: { ${text} } }`);
const PRESET = "js.configs.recommended";

/** The second of each pair is looser than the first, so the way back loosens nothing. */
const PAIRS = [
  ["ruff.toml", 'lint.select = ["F", "B"]', 'lint.select = ["F"]', "drops select: B"],
  ["ruff.toml", 'lint.select = ["E"]', 'lint.select = ["E711"]', "drops select: E"],
  ["ruff.toml", "", '[lint]\nignore = ["F401"]', "adds ignore: F401"],
  ["ruff.toml", "", '[lint.per-file-ignores]\n"a.py" = ["F"]', "adds per-file-ignores.a.py: F"],
  ["ruff.toml", "", 'extend-exclude = ["app"]', "adds extend-exclude: app"],
  ["ruff.toml", "line-length = 80", "line-length = 200", "adds line-length: 200"],
  ["eslint.config.js", rules('eqeqeq: "error"'), rules("'eqeqeq': 'off'"), "adds rules.eqeqeq: off"],
  ["eslint.config.js", rules("eqeqeq: 2"), rules('eqeqeq: ["warn"]'), "adds rules.eqeqeq: warn"],
  ["eslint.config.js", rules('"max-len": "error"'), rules(""), "drops rules.max-len: error"],
  ["eslint.config.js", rules("complexity: [2, 9]"), rules("complexity: [2, 30]"), "adds rules.complexity: 30"],
  ["eslint.config.js", flat(PRESET), flat(), `drops ${PRESET}`],
  ["eslint.config.js", flat(PRESET), flat(PRESET, '{ ignores: ["src/**"] }'), "adds ignores: src/**"],
  ["eslint.config.js", flat(PRESET), flat('globalIgnores(["src"])', PRESET), "adds ignores: src"],
  ["eslint.config.js", rules("a: 2"), flat('{ files: ["x"], rules: { a: 2 } }'), "adds files: x"],
  [
    "tsconfig.json",
    '{"compilerOptions":{}}',
    '{"compilerOptions":{"noCheck":true}}',
    "adds compilerOptions.noCheck: true",
  ],
  ["eslint.config.js", flat("ts.configs.strict"), flat("ts.configs.recommended"), "drops ts.configs.strict"],
  ["eslint.config.js", flat('{ files: ["*.{js,ts}"] }'), flat('{ files: ["*.js"] }'), "drops files: *.ts"],
  ["ruff.toml", 'lint.select = ["PL"]', 'lint.select = ["PLE"]', "drops select: PL"],
  [".eslintignore", "dist\n", "# built\ndist\nsrc\n", "adds ignore: src"],
  [".eslintrc", "extends: [a, b]", "extends: a", "drops extends: b"],
  [
    "eslint-suppressions.json",
    '{"a.js":{"r":{"count":1}}}',
    '{"a.js":{"r":{"count":2}}}',
    "adds suppressions.a.js.r.count: 2",
  ],
  [
    "tsconfig.json",
    '{"compilerOptions":{"strict":true}}',
    '{"compilerOptions":{/* "strict":true */}}',
    "drops compilerOptions.strict: true",
  ],
  ["biome.json", '{"linter":{"enabled":true}}', '{"linter":{"enabled":false}}', "adds linter.enabled: false"],
  ["biome.json", '{"files":{"includes":["**"]}}', '{"files":{"includes":["**","!src"]}}', "adds files.includes: !src"],
  [".golangci.yml", "linters: {enable: [a, b]}", "linters: {enable: [a]}", "drops linters.enable: b"],
  [".golangci.yml", "linters: {default: all}", "linters: {default: none}", "adds linters.default: none"],
  ["Cargo.toml", '[lints.clippy]\nall = "deny"', '[lints.clippy]\nall = "warn"', "adds lints.clippy.all: warn"],
  [
    "config.yaml",
    "code_health: {fail_on: [secrets]}",
    "code_health: {fail_on: []}",
    "drops code_health.fail_on: secrets",
  ],
];

test.each(PAIRS)("%s: from %j to %j", (file, strict, loose, way) => {
  expect([ways(file, strict, loose), ways(file, loose, strict)]).toEqual([[way], []]);
});

test.each([
  ["ruff.toml", 'lint.select = ["F", "B"]', '# Ours.\ntarget-version = "py312"\n[lint]\nselect = [\n"B",\n"F"]'],
  ["ruff.toml", "", 'lint.select = ["E", "F", "I"]\n[format]\nexclude = ["a.py"]'],
  ["eslint.config.js", rules("a: 2"), `// Ours.\n${rules("a: 'error', b: ['error', 'always'],")}`],
  ["tsconfig.json", '{"compilerOptions":{"noEmit":true}}', '{"compilerOptions":{"outDir":"b","skipLibCheck":true}}'],
  ["ruff.toml", "", "line-length = 80"],
  ["tsconfig.json", '{"compilerOptions":{"skipLibCheck":true}}', '{"compilerOptions":{}}'],
  ["eslint.config.js", flat(PRESET), flat(PRESET, '{ files: ["src/**"], rules: { eqeqeq: 2, "no-console": "warn" } }')],
  ["Cargo.toml", "", '[lints.clippy]\npedantic = { level = "warn", priority = -1 }'],
])("%s: from %j to %j loosens nothing", (file, before, after) => {
  expect(ways(file, before, after)).toEqual([]);
});

test("a rule that was off for the tests is not thereby off for the source", () => {
  const blocks = (tests, source) =>
    flat(`{ files: ["test/**"], rules: { ${tests} } }`, `{ files: ["src/**"], rules: { ${source} } }`);
  expect(ways("eslint.config.js", blocks('a: "off"', "b: 2"), blocks("", 'b: 2, a: "off"'))).toEqual([
    "adds rules.a: off",
  ]);
});

test("a first selection that leaves out ruff's defaults loosens them", () => {
  expect(ways("ruff.toml", "", 'lint.select = ["W"]')).toEqual(["drops select: F"]);
});

test("JSON is read as YAML's parser reads it, and any text can be read as code", () => {
  const word = fc.constantFrom("rules", "ignore", "a b", "src/**/*.js", "//x", "off");
  const settings = fc.dictionary(word, fc.oneof(word, fc.array(word), fc.dictionary(word, fc.oneof(word, fc.nat()))));
  fc.assert(
    fc.property(settings, fc.string(), (value, noise) => {
      const text = JSON.stringify(value, null, 1);
      expect(entriesOf("a.json", text)).toEqual(entriesOf("a.yaml", text));
      expect(ways("a.js", noise, noise)).toEqual([]);
    }),
    { seed: 15 },
  );
});
