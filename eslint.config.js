import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What each package may import. Imports run one way, and the three tools never meet. */
const MAY_IMPORT = {
  core: [],
  checklint: ["core"],
  "wiki-check": ["core"],
  "code-health": ["core"],
  workflow: ["core", "checklint"],
  review: ["core", "checklint", "wiki-check", "code-health", "workflow"],
  jig: ["core", "checklint", "wiki-check", "code-health", "workflow", "review"],
};

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "test/**"];

function importDirection([name, allowed]) {
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== name);
  const refused = others.filter((other) => !allowed.includes(other));
  const byName = refused.length > 0 ? `^@jig\\u002F(${refused.join("|")})($|\\u002F)|` : "";
  const byPath = `\\.\\.\\u002F(packages\\u002F)?(${others.join("|")})\\u002Fsrc\\u002F`;
  return {
    files: [`packages/${name}/**`],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > Literal.source[value=/${byName}${byPath}/]`,
          message: `${name} may import ${allowed.map((other) => `@jig/${other}`).join(", ") || "no other package"}, and only by name.`,
        },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ["dist/", ".nx/", "examples/", "eval/cases/", "docs/wiki/site/"] },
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
  Object.entries(MAY_IMPORT).map(importDirection),
);
