// For changing a copy of a tree, in which any link may lead back into the original. None of these follows one.
import { lstatSync, mkdirSync, rmSync, unlinkSync, type Stats } from "node:fs";
import { dirname } from "node:path";

export function entryAt(path: string | Buffer): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** Whether `folder` is reached from `top` through folders alone. */
export function isRealFolder(folder: string, top: string): boolean {
  return folder === top || (isRealFolder(dirname(folder), top) && (entryAt(folder)?.isDirectory() ?? false));
}

/** Replaces each link or file on the way from `top` with a folder. */
export function makeRealFolder(folder: string, top: string): void {
  if (isRealFolder(folder, top)) return;
  makeRealFolder(dirname(folder), top);
  removeEntry(folder);
  mkdirSync(folder);
}

/** The parent must be a real folder. */
export function removeEntry(path: string): void {
  const stats = entryAt(path);
  if (stats?.isDirectory()) rmSync(path, { recursive: true });
  else if (stats) unlinkSync(path);
}
