import { copyFileSync, readlinkSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDirectory, isFile } from "../files/paths.ts";
import { entryAt, isRealFolder, makeRealFolder, removeEntry } from "../files/unlinked.ts";

export interface MirrorOptions {
  /** Copy the file that a link leads to, in place of the link. */
  followLinks?: boolean;
}

/** Makes these paths the same in `to` as in `from`, which may mean removing them. Nothing outside `to` is changed. */
export function mirror(paths: readonly string[], from: string, to: string, { followLinks }: MirrorOptions = {}): void {
  for (const path of paths) {
    const [source, target] = [join(from, path), join(to, path)];
    const stats = entryAt(source);
    // A submodule, or a file that became a folder, whose files are listed too.
    if (stats?.isDirectory()) continue;
    // In a linked dependency it is the same file already, and replacing the link would lose its neighbours.
    if (isSameFolder(dirname(source), dirname(target))) continue;
    if (stats === undefined && !isRealFolder(dirname(target), to)) continue;
    makeRealFolder(dirname(target), to);
    removeEntry(target);
    if (stats?.isSymbolicLink() && !followLinks) symlinkSync(readlinkSync(source), target);
    else if (isFile(source)) copyFileSync(source, target);
  }
}

function isSameFolder(a: string, b: string): boolean {
  return isDirectory(a) && isDirectory(b) && realpathSync(a) === realpathSync(b);
}
