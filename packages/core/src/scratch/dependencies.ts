import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isDirectory, isInside } from "../files/paths.ts";
import { isVirtualEnvironment } from "../files/skipped.ts";
import { entryAt, isRealFolder } from "../files/unlinked.ts";
import { gitList } from "../git/git.ts";

/** Tools write to these, and a link would let a run in the copy change the user's tree. */
const CACHES = new Set([".cache", ".vite", ".vite-temp", ".tmp"]);

/** Makes the dependencies that are installed in a work tree usable in a copy of it. */
export async function linkDependencies(original: string, copy: string): Promise<void> {
  const list = ["ls-files", "-z", "--others", "--directory"];
  for (const path of await gitList(original, list)) linkFolder(path.replace(/\/$/, ""), original, copy);
}

function linkFolder(path: string, original: string, copy: string): void {
  const [from, to] = [join(original, path), join(copy, path)];
  if (!isDirectory(from) || !isRealFolder(dirname(to), copy)) return;
  const isPackages = basename(from) === "node_modules";
  const present = entryAt(to);
  if (present === undefined) {
    if (isPackages) linkPackages(from, to, original, copy);
    else if (basename(from) === "vendor" || isVirtualEnvironment(from)) symlinkSync(from, to, "junction");
  } else if (present.isDirectory() && !isPackages) {
    // git names an untracked folder, and nothing in it.
    for (const name of readdirSync(from)) linkFolder(join(path, name), original, copy);
  }
}

/** A workspace package is a link back into the work tree. In the copy it must lead to the copy's own version. */
function linkPackages(from: string, to: string, original: string, copy: string): void {
  mkdirSync(to);
  for (const name of readdirSync(from)) {
    const entry = join(from, name);
    if (CACHES.has(name) || !existsSync(entry)) continue;
    if (name.startsWith("@") || name === ".bin") {
      linkPackages(entry, join(to, name), original, copy);
      continue;
    }
    const target = realpathSync(entry);
    const route = relative(original, target);
    const isSource = isInside(original, target) && !route.split(sep).includes("node_modules");
    symlinkSync(isSource ? join(copy, route) : target, join(to, name), "junction");
  }
}
