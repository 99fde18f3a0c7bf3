import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { gitList } from "../git/git.ts";
import { isKnownToGit, NEVER_SOURCE } from "./list.ts";
import { isFile } from "./paths.ts";
import { readText } from "./read.ts";

/**
 * Those of the paths that a fresh clone would not hold: ignored ones, installed packages and what is in a submodule.
 * They are normalised, relative to `root` and inside it, and need not exist. A folder ends with `/`.
 */
export async function ignoredAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const submodules = submodulesOf(root);
  const isForeign = (path: string): boolean =>
    path.split("/").some((part) => NEVER_SOURCE.has(part)) ||
    foldersOf(path).some((folder) => submodules.has(folder) || existsSync(join(root, folder, ".git")));
  // Git refuses a path that goes through a link, so it is asked about the link.
  const asked = new Map(paths.map((path) => [path, foldersOf(path).find((folder) => isLink(root, folder)) ?? path]));
  const covered = await coveredByRules(root, [...new Set(asked.values())]);
  return new Set(paths.filter((path) => covered.has(asked.get(path) ?? path) || isForeign(path)));
}

async function coveredByRules(root: string, paths: string[]): Promise<Set<string>> {
  if (!(await isKnownToGit(root))) {
    const { isIgnoredByFiles } = await import("./walk.ts");
    return new Set(paths.filter((path) => isIgnoredByFiles(root, path)));
  }
  // The `./` keeps a leading `:` from being read as pathspec magic. With the index, git would stop at a submodule.
  const input = paths.map((path) => `./${path}\0`).join("");
  const listed = await gitList(root, ["check-ignore", "--no-index", "--stdin", "-z"], { input, mayFindNothing: true });
  if (listed.length === 0) return new Set();
  const tracked = await gitList(root, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]);
  const kept = new Set(tracked.flatMap((path) => [path, ...foldersOf(path).map((folder) => `${folder}/`)]));
  const matched = listed.map((path) => path.slice("./".length));
  return new Set(matched.filter((path) => !kept.has(path)));
}

/** `a` and `a/b` for `a/b/c`. */
function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function submodulesOf(root: string): Set<string> {
  const file = join(root, ".gitmodules");
  const entries = isFile(file) ? [...readText(file).matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)] : [];
  return new Set(entries.map(([, path = ""]) => path));
}

function isLink(root: string, path: string): boolean {
  try {
    return lstatSync(join(root, path)).isSymbolicLink();
  } catch {
    return false;
  }
}
