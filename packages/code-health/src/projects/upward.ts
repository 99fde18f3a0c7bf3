import { existsSync } from "node:fs";
import { join } from "node:path";
import { findUpward } from "@jig/core/internal";

/** A folder and those above it, as far as the top of its repository: where a workspace keeps tools and settings. */
export function foldersUpward(root: string): string[] {
  const folders: string[] = [];
  findUpward(root, (folder) => {
    folders.push(folder);
    return existsSync(join(folder, ".git"));
  });
  return folders;
}

/** Each of these names in each of `foldersUpward`, nearest first. */
export function pathsUpward(root: string, names: readonly string[]): string[] {
  return foldersUpward(root).flatMap((folder) => names.map((name) => join(folder, name)));
}
