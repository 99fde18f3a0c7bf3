import { biome } from "../linters/biome.ts";
import { eslint } from "../linters/eslint.ts";
import { chosenLinter, overlooksSettings } from "../linters/node-choice.ts";
import { oxlint } from "../linters/oxlint.ts";
import { biomeComplexity, eslintComplexity, oxlintComplexity } from "../probes/complexity/node.ts";
import { complexity } from "../probes/complexity/probe.ts";
import { duplication } from "../probes/duplication/probe.ts";
import { prettier } from "../probes/prettier.ts";
import { tsc } from "../probes/tsc.ts";
import { dependenciesOf, parseObject } from "../projects/peek.ts";
import type { Ecosystem } from "../table.ts";

const NAMED_DIRECTIVES = [
  /(es|ox)lint-disable(-next-line|-line)?\s+[@\w][\w@/-]*(\s*,\s*[@\w][\w@/-]*)*(?=\s+--|\s*\*\/|\s*$)/,
  /\beslint\s+[\w@/"-]+\s*:.*?(?=\s--|\*\/|$)/,
  /biome-ignore(-all|-start|-end)?\s+(lint\/\w+\/|assist\/|format)[^:\s]*/,
  // TypeScript has no way to name a rule. `@ts-expect-error` at least fails once it is not needed.
  /@ts-expect-error|@ts-ignore\W+(TS|ts)\(?\d+/,
];

export const node: Ecosystem = {
  name: "node",
  manifest: "package.json",
  sources: /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/,
  alsoLints,
  lintsAnyFolder: true,
  overlooks: overlooksSettings,
  linters: [biome, oxlint],
  defaultLinter: eslint,
  probes: [complexity([biomeComplexity, oxlintComplexity, eslintComplexity]), prettier, tsc, duplication],
  settings: [
    { name: /^(eslint\.config\..+|\.eslintrc(\..+)?)$/, tool: "eslint" },
    { name: /^package\.json$/, tool: "eslint", section: lintKeys },
    { name: /^(\.eslintignore|eslint-suppressions\.json)$/, tool: "eslint-ignore", hasDefaults: true },
    { name: /^\.?biome\.jsonc?$/, tool: "biome" },
    { name: /^(\.oxlintrc\.jsonc?|oxlint\.config\..+)$/, tool: "oxlint" },
    { name: /^tsconfig\.json$/, tool: "tsc" },
    { name: /^tsconfig\..+\.json$/, tool: "tsc-variant" },
    { name: /^(\.prettierrc(\..+)?|prettier\.config\..+|\.prettierignore)$/, tool: "prettier", probe: "prettier" },
  ],
  suppression: {
    pattern:
      /(\/\/|\/\*|<!--)[\s*]*((es|ox)lint-disable|biome-ignore|@ts-(ignore|nocheck|expect-error)|prettier-ignore)\b.*|\/\*\s*eslint\s+[\w@/"-]+\s*:.*/,
    named: new RegExp(NAMED_DIRECTIVES.map(({ source }) => source).join("|"), "g"),
    example: "// eslint-disable-next-line no-console -- the reason",
  },
  wantsDefaultLinter: (root) => chosenLinter(root) === "eslint",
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
  return JSON.stringify({ eslintConfig, eslintIgnore, prettier });
}
