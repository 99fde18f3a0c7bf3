// What is no part of a project's own, written work. Paths are relative, with `/`.
import { existsSync } from "node:fs";
import { join } from "node:path";

/** No walk enters a folder with one of these names. */
export const NEVER_SOURCE: ReadonlySet<string> = new Set([".git", "node_modules", "__pycache__"]);

const FOREIGN = /(^|\/)(_?vendor(ed)?|third[_-]party|bower_components|site-packages|\.?venv|\.yarn|\.next|dist)\//;
const TEST_DATA = /(^|\/)(testdata|(__)?fixtures(__)?)\//;
const GENERATED = [
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$/,
  /(^|\/)(yarn|bun|uv|poetry|pdm|Pipfile|Cargo|Gemfile|composer|flake)\.lock$/,
  /\.(min\.(js|css)|(js|css)\.map)$/,
];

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

export function isVirtualEnvironment(folder: string): boolean {
  return existsSync(join(folder, "pyvenv.cfg"));
}

/** Cargo, pytest, ruff, mypy and others mark their caches with this file. */
export function isCache(folder: string): boolean {
  return existsSync(join(folder, "CACHEDIR.TAG"));
}
