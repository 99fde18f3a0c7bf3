import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import {
  CannotGrade,
  isDirectory,
  isFile,
  isKnownToGit,
  findGitRoot,
  listFiles,
  memoize,
  readText,
  relativePath,
} from "@jig/core/internal";

/** The files of a repository. Paths are from its top, with `/`. */
export interface Tree {
  top: string;
  files: readonly string[];
  /** Empty for a file that is not there. */
  read: (path: string) => string;
}

/** The top of the repository around a folder, and that folder's path from it. Outside git the folder is the top. */
export async function locate(folder: string): Promise<{ root: string; top: string; target: string }> {
  if (!isDirectory(folder))
    throw new CannotGrade("NOT_A_FOLDER", `${folder} is not a folder`, "Name the project's folder.");
  const root = realpathSync(folder);
  const top = ((await isKnownToGit(root)) && findGitRoot(root)) || root;
  return { root, top, target: relativePath(top, root) || "." };
}

/** `standIns` are read in place of the files of their paths. */
export async function readTree(
  top: string,
  isExcluded: (path: string) => boolean,
  standIns: ReadonlyMap<string, string> = new Map(),
): Promise<Tree> {
  const { files, read } = treeOf(
    top,
    (await listFiles(top)).filter((path) => !isExcluded(path)),
  );
  return { top, files: [...new Set([...files, ...standIns.keys()])], read: (path) => standIns.get(path) ?? read(path) };
}

export function treeOf(top: string, files: readonly string[]): Tree {
  return {
    top,
    files,
    read: memoize((path: string) => (isFile(join(top, path)) ? readText(join(top, path), path) : "")),
  };
}

/** Whether a path is a folder, or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** The folders that hold a file of one of these names. */
export function foldersWith({ files }: Tree, names: RegExp): string[] {
  return [...new Set(files.filter((file) => names.test(posix.basename(file))).map((file) => posix.dirname(file)))];
}

/** The innermost of the folders that holds a path. */
export function ownerOf(folders: readonly string[], path: string): string | undefined {
  return folders
    .filter((folder) => isWithin(folder, path))
    .sort((a, b) => (b === "." ? 0 : b.length) - (a === "." ? 0 : a.length))[0];
}
