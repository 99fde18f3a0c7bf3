import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const PACKAGES = readdirSync(new URL("packages", import.meta.url));
const BELOW_TOOLS = ["core", "syntax"];
const ABOVE_TOOLS = ["workflow", "review", "jig"];
const TOOLS = PACKAGES.filter((name) => !BELOW_TOOLS.includes(name) && !ABOVE_TOOLS.includes(name));

/** A package may import those of the layers before its own. So tools never import each other. */
const LAYERS = [...BELOW_TOOLS.map((name) => [name]), TOOLS, ...ABOVE_TOOLS.map((name) => [name])];

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "test/**"];

function importDirection(name) {
  const allowed = LAYERS.slice(
    0,
    LAYERS.findIndex((layer) => layer.includes(name)),
  ).flat();
  const others = PACKAGES.filter((other) => other !== name).join("|");
  const byName = `^@jig\\u002F(?!testing$|(${allowed.join("|")})\\u002F(internal|tool|catalog|secrets|flags|kept)$)`;
  const byPath = `\\.\\.\\u002F(packages\\u002F)?(${others})\\u002Fsrc\\u002F`;
  return {
    files: [`packages/${name}/**`],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > Literal.source[value=/${byName}|${byPath}/]`,
          message: `${name} may import ${allowed.map((other) => `@jig/${other}/internal`).join(", ") || "no other package"}.`,
        },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ["dist/", ".nx/", "examples/", "eval/cases/", "test/fixtures/", "docs/wiki/site/"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: "error", "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
  {
    files: ["bin/!(*.*)", "**/*.cjs"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      // Libraries return values. Only runCli, in core, prints or sets an exit code.
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...["exit", "exitCode", "stdout", "stderr"].map((property) => ({ object: "process", property })),
      ],
    },
  },
  { files: ["packages/core/src/cli/**"], rules: { "no-restricted-properties": "off" } },
  { files: ["packages/wiki-check/src/site/browser/**"], languageOptions: { globals: globals.browser } },
  { files: TESTS, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  PACKAGES.map(importDirection),
);
