import { biome } from "../linters/biome.ts";
import { eslint } from "../linters/eslint.ts";
import { oxlint } from "../linters/oxlint.ts";
import { biomeComplexity, eslintComplexity, oxlintComplexity } from "../probes/complexity/node.ts";
import { complexity } from "../probes/complexity/probe.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { prettier } from "../probes/prettier.ts";
import { tsc } from "../probes/tsc.ts";
import { dependenciesOf, parseObject } from "../projects/peek.ts";
import type { Ecosystem } from "../table.ts";

export const node: Ecosystem = {
  name: "node",
  manifest: "package.json",
  sources: /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/,
  alsoLints,
  lintsAnyFolder: true,
  linters: [biome, oxlint],
  defaultLinter: eslint,
  probes: [complexity([biomeComplexity, oxlintComplexity, eslintComplexity]), prettier, tsc, duplication],
  settings: [
    { name: /^(eslint\.config\..+|\.eslintrc(\..+)?|\.eslintignore|eslint-suppressions\.json)$/ },
    { name: /^(\.?biome\.jsonc?|\.oxlintrc\.jsonc?|oxlint\.config\..+)$/ },
    { name: /^(tsconfig(\..+)?\.json|\.prettierrc(\..+)?|prettier\.config\..+|\.prettierignore)$/ },
    { name: /^package\.json$/, section: lintKeys },
  ],
  suppression:
    /(\/\/|\/\*|<!--)[\s*]*((es|ox)lint-disable|biome-ignore|@ts-(ignore|nocheck|expect-error)|prettier-ignore)\b.*|\/\*\s*eslint\s+[\w@/"-]+\s*:.*/,
};

/** Biome reads data and styles by itself. ESLint needs a plugin for each other language. */
function alsoLints(root: string): RegExp[] {
  const plugins = Object.keys(dependenciesOf(root)).filter((name) => name.includes("eslint"));
  const withPlugin = (name: RegExp, files: RegExp): RegExp[] => (plugins.some((one) => name.test(one)) ? [files] : []);
  return [
    /\.(json[c5]?|css|html|graphql|gql)$/,
    ...withPlugin(/markdown|mdx|antfu/, /\.mdx?$/),
    ...withPlugin(/ya?ml|toml|antfu/, /\.(ya?ml|toml)$/),
  ];
}

function lintKeys(text: string): string {
  const { eslintConfig, eslintIgnore, prettier } = parseObject(text);
  return JSON.stringify([eslintConfig, eslintIgnore, prettier]);
}
