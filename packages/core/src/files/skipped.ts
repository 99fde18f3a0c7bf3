// What is no part of a project's own, written work. Paths are relative, with `/`.
import { existsSync } from "node:fs";
import { join } from "node:path";

/** No walk enters a folder with one of these names. */
export const NEVER_SOURCE: ReadonlySet<string> = new Set([".git", "node_modules", "__pycache__"]);

const FOREIGN = /(^|\/)(_?vendor(ed)?|third[_-]party|bower_components|site-packages|\.?venv|\.yarn|\.next|dist)\//;
const TEST_DATA = /(^|\/)(testdata|(__)?fixtures(__)?)\//;
const GENERATED = [
  /(^|\/)(npm-shrinkwrap\.json|go\.(work\.)?sum|Package\.resolved|Cartfile\.resolved|Manifest\.toml|\.pnp\.[\w.]+)$/,
  /[.-]lock\.(json|ya?ml|hcl)$|(^|\/)pylock\.([\w-]+\.)?toml$|\.lock(b|file)?$/,
  /\.(min\.(js|css)|(js|css)\.map)$/,
];
const GENERATED_HEADER =
  /^\W+(.*@generated\b|.*\b([Gg]enerated|GENERATED)\b.*\b(DO NOT|[Dd]o not) (EDIT|edit|modify)\b|This (file|code) (is|was|has been) (auto-?|automatically )?generated\b|([Aa]uto-?[Gg]|[Aa]utomatically g|G)enerated (by|file)\b)/m;

/** Whether a path is in one of the NEVER_SOURCE folders. */
export function isInstalled(path: string): boolean {
  return path.split("/").some((part) => NEVER_SOURCE.has(part));
}

/** Whether a path is in a folder of other people's code, or of build output. */
export function isForeignFolder(path: string): boolean {
  return FOREIGN.test(path);
}

/** Whether a path is in a folder of a test's data, where a manifest or a spec is only a sample. */
export function isTestData(path: string): boolean {
  return TEST_DATA.test(path);
}

/** Lock files, minified code and source maps. */
export function isGeneratedName(path: string): boolean {
  return GENERATED.some((pattern) => pattern.test(path));
}

/** Whether a comment in a text's first lines says that a program wrote it. */
export function saysGenerated(text: string): boolean {
  return GENERATED_HEADER.test(text.slice(0, 1500).split("\n", 25).join("\n"));
}

export function isVirtualEnvironment(folder: string): boolean {
  return existsSync(join(folder, "pyvenv.cfg"));
}

/** Cargo, pytest, ruff, mypy and others mark their caches with this file. */
export function isCache(folder: string): boolean {
  return existsSync(join(folder, "CACHEDIR.TAG"));
}
