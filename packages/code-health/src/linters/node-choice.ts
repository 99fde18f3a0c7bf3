import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { dependenciesOf, peek, peekJson } from "../projects/peek.ts";
import { foldersUpward, pathsUpward } from "../projects/upward.ts";
import type { Job } from "../run/job.ts";

export type NodeLinter = "eslint" | "biome" | "oxlint";

export const BIOME_FILES = ["biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"];
const OXLINT_FILES = [".oxlintrc.json", ".oxlintrc.jsonc", "oxlint.config.ts", "oxlint.config.mts"];
const ESLINT_FILES = [
  ...["js", "mjs", "cjs", "ts", "mts", "cts"].map((ending) => `eslint.config.${ending}`),
  ...["", ".js", ".cjs", ".json", ".yml", ".yaml"].map((ending) => `.eslintrc${ending}`),
];

/** The linter whose settings are nearest; ESLint where one folder has several. Biome and oxlint need none, so a dependency will do. */
export function chosenLinter(root: string): NodeLinter | undefined {
  const folders = foldersUpward(root);
  return [...folders.map(bySettings), ...folders.map(byDependency)].find(Boolean);
}

/** The folder that holds a linter's nearest settings. It looks for its other files, such as what to ignore, only there. */
export function ownerOfSettings({ root, copyOf = root }: Job, linter: NodeLinter): string {
  const owner = foldersUpward(copyOf).find((folder) => bySettings(folder) === linter) ?? copyOf;
  return resolve(root, relative(copyOf, owner));
}

/** A package may have chosen another linter. And before version 10, ESLint takes one flat configuration for a whole run. */
export function overlooksSettings(outer: string, inner: string): boolean {
  const own = bySettings(inner);
  if (own === undefined) return false;
  if (own !== (chosenLinter(outer) ?? "eslint")) return true;
  const isFlat = (folder: string): boolean =>
    ESLINT_FILES.some((name) => name.startsWith("eslint") && existsSync(join(folder, name)));
  const versions = pathsUpward(outer, ["node_modules/eslint/package.json"]).map((path) => peekJson(path).version);
  return own === "eslint" && isFlat(inner) && !(isFlat(outer) && parseInt(String(versions.find(Boolean))) >= 10);
}

function bySettings(folder: string): NodeLinter | undefined {
  const has = (names: string[]): boolean => names.some((name) => existsSync(join(folder, name)));
  if (has(ESLINT_FILES) || peekJson(join(folder, "package.json")).eslintConfig) return "eslint";
  if (has(BIOME_FILES) && !onlyFormats(folder)) return "biome";
  return has(OXLINT_FILES) ? "oxlint" : undefined;
}

function byDependency(folder: string): NodeLinter | undefined {
  const names = Object.keys(dependenciesOf(folder));
  if (names.includes("@biomejs/biome") && !onlyFormats(folder)) return "biome";
  return names.includes("oxlint") ? "oxlint" : undefined;
}

/** With its linter off, Biome would call any code clean. */
function onlyFormats(folder: string): boolean {
  const isOff = (text: string): boolean => /"linter"\s*:\s*\{[^{}]*"enabled"\s*:\s*false/.test(topLevels(text));
  return BIOME_FILES.some((name) => isOff(peek(join(folder, name))));
}

/** JSON with comments, less all that is deeper than `"key": { … }`. */
function topLevels(text: string): string {
  let depth = 0;
  return text.replace(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\/|[^]/g, (token) => {
    if (token === "{" || token === "[") depth++;
    const isKept = depth <= 2 && !token.startsWith("/");
    if (token === "}" || token === "]") depth--;
    return isKept ? token : "";
  });
}
