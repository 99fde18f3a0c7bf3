import { lstatSync } from "node:fs";
import { join } from "node:path";
import { findGitRoot, gitList, tryGit } from "../git/git.ts";
import { isInstalled, NEVER_SOURCE } from "./skipped.ts";
import { compareText } from "../text/text.ts";

/**
 * A project's files and links below `root`, as sorted relative paths: tracked or not, but never ignored ones or
 * installed packages. Outside git, .gitignore files hold all the same.
 */
export async function listFiles(root: string): Promise<string[]> {
  if (await isKnownToGit(root)) return (await listThroughGit(root)).sort(compareText);
  const { listByWalking } = await import("./walk.ts");
  return listByWalking(root, NEVER_SOURCE).sort(compareText);
}

export async function isKnownToGit(root: string): Promise<boolean> {
  const top = findGitRoot(root);
  // In a folder that its repository ignores, git would list nothing.
  return top !== undefined && (top === root || (await tryGit(root, ["check-ignore", "."])) === undefined);
}

async function listThroughGit(root: string): Promise<string[]> {
  const listed = await gitList(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  // A name that is not UTF-8 cannot be looked up. It stays, so that whoever reads it can say so.
  return [...new Set(listed)].filter(
    (path) => !isInstalled(path) && (path.includes("\ufffd") || isEntry(join(root, path))),
  );
}

/** Git also lists submodules, and files that were deleted but not staged. */
function isEntry(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}
