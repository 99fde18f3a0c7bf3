import { copyFileSync, readlinkSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Checkout } from "../change/checkout.ts";
import { isDirectory, isFile } from "../files/paths.ts";
import { entryAt, isRealFolder, makeRealFolder, removeEntry } from "../files/unlinked.ts";

export interface MirrorOptions {
  /** Copy the file that a link leads to, in place of the link. */
  followLinks?: boolean;
}

/** Makes these paths the same in `to` as in `from`, which may mean removing them. Nothing outside `to` is changed. */
export async function mirror(
  paths: readonly string[],
  from: Checkout,
  to: string,
  { followLinks }: MirrorOptions = {},
): Promise<void> {
  for (const path of paths) {
    const [source, target] = [join(from.root, path), join(to, path)];
    const stats = entryAt(source);
    // A submodule, or a file that became a folder, whose files are listed too.
    if (stats?.isDirectory()) continue;
    // In a linked dependency it is the same file already, and replacing the link would lose its neighbours.
    if (isSameFolder(dirname(source), dirname(target))) continue;
    if (stats === undefined) {
      // It is gone, or a sparse checkout left it out.
      writeInto(to, path, await from.read(path));
      continue;
    }
    makeRealFolder(dirname(target), to);
    removeEntry(target);
    if (stats.isSymbolicLink() && !followLinks) symlinkSync(readlinkSync(source), target);
    else if (isFile(source)) copyFileSync(source, target);
  }
}

/** Writes a file of a copy, or with no content removes it. No link is followed, and a file keeps its mode. */
export function writeInto(copy: string, path: string, content: string | Uint8Array | undefined): void {
  const target = join(copy, path);
  if (content === undefined && !isRealFolder(dirname(target), copy)) return;
  makeRealFolder(dirname(target), copy);
  if (content === undefined || !entryAt(target)?.isFile()) removeEntry(target);
  if (content !== undefined) writeFileSync(target, content);
}

function isSameFolder(a: string, b: string): boolean {
  return isDirectory(a) && isDirectory(b) && realpathSync(a) === realpathSync(b);
}
