import { copyFileSync, lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync, type Stats } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globMatcher, isFile, isInside, listFiles, misuse, relativePath } from "@jig/core";

/** The files that globs name, from the top of the repository. An ignored file counts only where its path is spelt out. */
export async function findCarried(root: string, cwd: string, globs: readonly string[]): Promise<string[]> {
  const files = globs.length > 0 ? await listFiles(cwd) : [];
  const carried = new Set<string>();
  for (const glob of globs) {
    const path = resolve(cwd, glob);
    const matches = isFile(path) && isInside(root, path) ? [path] : files.filter(await globMatcher([glob]));
    if (matches.length === 0) {
      throw misuse(
        `--carry ${glob} matches no file`,
        "A glob starts in the working directory, and skips ignored files.",
      );
    }
    for (const match of matches) carried.add(relativePath(root, resolve(cwd, match)));
  }
  return [...carried];
}

/** Makes these paths the same in `to` as in `from`, which may mean removing them. */
export function mirror(paths: readonly string[], from: string, to: string): void {
  for (const path of paths) {
    const [source, target] = [join(from, path), join(to, path)];
    const stats = entry(source);
    // A submodule, or a file that became a folder, whose files are listed too.
    if (stats?.isDirectory()) continue;
    if (stats === undefined && !isRealFolder(dirname(target), to)) continue;
    makeFolder(dirname(target), to);
    rmSync(target, { recursive: true, force: true });
    if (stats?.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else if (stats?.isFile()) copyFileSync(source, target);
  }
}

/** A link on the way may lead back into the user's tree, so it is replaced and never written through. */
function makeFolder(folder: string, top: string): void {
  if (isRealFolder(folder, top)) return;
  makeFolder(dirname(folder), top);
  if (entry(folder)?.isDirectory()) return;
  rmSync(folder, { force: true });
  mkdirSync(folder);
}

function isRealFolder(folder: string, top: string): boolean {
  return folder === top || (isRealFolder(dirname(folder), top) && (entry(folder)?.isDirectory() ?? false));
}

function entry(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}
