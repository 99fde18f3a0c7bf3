import { statSync, type Stats } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";

export function toPosix(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** `path` as reports show it: relative to `root`, with `/`. */
export function relativePath(root: string, path: string): string {
  return toPosix(relative(root, resolve(root, path)));
}

/** Whether `path` is `root` or lies below it, by name alone: links are not followed. */
export function isInside(root: string, path: string): boolean {
  const route = relative(root, resolve(root, path));
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** `a` and `a/b` for `a/b/c`. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** The nearest of `start` and its ancestors that passes the test. */
export function findUpward(start: string, test: (folder: string) => boolean): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (test(folder)) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

export function isFile(path: string): boolean {
  return stat(path)?.isFile() ?? false;
}

export function isDirectory(path: string): boolean {
  return stat(path)?.isDirectory() ?? false;
}

function stat(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
