// A folder with its own `.git` is another project: a worktree, a submodule or a nested clone.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "./paths.ts";
import { readText } from "./read.ts";
import { isCache, isVirtualEnvironment, NEVER_SOURCE } from "./skipped.ts";

export function hasOwnGit(folder: string): boolean {
  return existsSync(join(folder, ".git"));
}

/** The other checkouts below `root`, ignored ones too, for a tool that has to be told to stay out of them. */
export function listOtherCheckouts(root: string, prefix = ""): string[] {
  let entries;
  try {
    entries = readdirSync(join(root, prefix), { withFileTypes: true });
  } catch {
    // The tool cannot enter it either.
    return [];
  }
  if (prefix !== "" && entries.some(({ name }) => name === ".git")) return [prefix.slice(0, -1)];
  if (prefix !== "" && (isVirtualEnvironment(join(root, prefix)) || isCache(join(root, prefix)))) return [];
  return entries
    .filter((entry) => entry.isDirectory() && !NEVER_SOURCE.has(entry.name))
    .flatMap(({ name }) => listOtherCheckouts(root, `${prefix}${name}/`));
}

/** The paths in `.gitmodules`, whether or not they are checked out. */
export function submodulesOf(root: string): Set<string> {
  const file = join(root, ".gitmodules");
  const entries = isFile(file) ? [...readText(file).matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)] : [];
  return new Set(entries.map(([, path = ""]) => path));
}
