import { resolve } from "node:path";
import { globMatcher, isFile, isInside, listFiles, misuse, relativePath } from "@jig/core/internal";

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
