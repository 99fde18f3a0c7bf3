import { lstatSync } from "node:fs";
import { join } from "node:path";
import { gitList } from "../git/git.ts";
import { hasOwnGit, submodulesOf } from "./other-checkouts.ts";
import { isKnownToGit } from "./list.ts";
import { foldersOf } from "./paths.ts";
import { isInstalled } from "./skipped.ts";

/**
 * Those of the paths that a fresh clone would not hold: ignored ones, installed packages and what is in a submodule.
 * They are normalised, relative to `root` and inside it, and need not exist. A folder ends with `/`.
 */
export async function ignoredAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const submodules = submodulesOf(root);
  const isForeign = (path: string): boolean =>
    isInstalled(path) || foldersOf(path).some((folder) => submodules.has(folder) || hasOwnGit(join(root, folder)));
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

function isLink(root: string, path: string): boolean {
  try {
    return lstatSync(join(root, path)).isSymbolicLink();
  } catch {
    return false;
  }
}
