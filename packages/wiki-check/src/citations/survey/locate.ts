import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { CannotGrade, errorCode, isInside, messageOf, relativePath, TEXT_FILE_LIMIT } from "@jig/core/internal";

/** What a cited path leads to. `real` is from the root, with links followed; a folder's ends with `/`. */
export type Location =
  { kind: "file" | "folder"; real: string } | { kind: "missing" } | { kind: "outside"; isLinked: boolean };

/** Opens nothing. `root` has no links in it. */
export function locatePath(root: string, path: string): Location {
  if (/^(?:\/|~\/|\.\.(?:\/|$)|[a-z]:\/)/i.test(path)) return { kind: "outside", isLinked: false };
  const full = join(root, path);
  const real = realPath(full);
  if (!isInside(root, real ?? nearestReal(full))) return { kind: "outside", isLinked: true };
  if (real === undefined) return { kind: "missing" };
  const inRoot = real === full ? path : relativePath(root, real);
  // A pipe or a device is treated as a folder is: it exists, and is never read.
  return statSync(real).isFile() ? { kind: "file", real: inRoot } : { kind: "folder", real: `${inRoot || "."}/` };
}

export function readCited(root: string, real: string): Buffer {
  const path = join(root, real);
  try {
    if (statSync(path).size > TEXT_FILE_LIMIT) throw new Error("it is larger than 64 MiB");
    return readFileSync(path);
  } catch (error) {
    const reason = errorCode(error) === "EACCES" ? "permission denied" : messageOf(error);
    throw new CannotGrade(
      "UNREADABLE",
      `cannot read the cited file ${real}: ${reason}`,
      "Fix it, or cite another.",
      real,
    );
  }
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

function nearestReal(path: string): string {
  return realPath(dirname(path)) ?? nearestReal(dirname(path));
}
