import { createHash } from "node:crypto";
import { closeSync, lstatSync, openSync, readFileSync, readlinkSync, readSync, type Stats } from "node:fs";
import { join } from "node:path";
import {
  errorCode,
  findCommit,
  isBinary,
  sha256,
  TEXT_FILE_LIMIT,
  toPosix,
  tryGit,
  findGitRoot,
} from "@jig/core/internal";

/** The hash of a file that is not there. */
export const DELETED = "deleted";

/** SHA-256 of a file's bytes. In text, a UTF-8 BOM and the CR of each CRLF are left out. */
export function hashContent(bytes: Buffer): string {
  if (isBinary(bytes)) return sha256(bytes);
  const text = bytes.subarray(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
  // Latin-1 keeps every byte as it is, where decoding as UTF-8 would make all invalid ones alike.
  return sha256(text.includes(13) ? Buffer.from(text.toString("latin1").replaceAll("\r\n", "\n"), "latin1") : text);
}

/** A link counts as the path that it holds, and a submodule as its commit. Neither is followed. */
export async function hashFile(root: string, file: string): Promise<string> {
  const path = join(root, file);
  const stats = statOf(path);
  if (stats?.isSymbolicLink()) return sha256(toPosix(readlinkSync(path)));
  if (stats?.isDirectory()) return hashSubmodule(root, file);
  if (!stats?.isFile()) return DELETED;
  return stats.size > TEXT_FILE_LIMIT ? hashInPieces(path) : hashContent(readFileSync(path));
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

async function hashSubmodule(root: string, file: string): Promise<string> {
  const top = findGitRoot(join(root, file));
  if (top === undefined) return DELETED;
  const commit =
    top === join(root, file)
      ? await findCommit(top, "HEAD")
      : await tryGit(root, ["rev-parse", "--verify", "--quiet", `:./${file}`]);
  return commit === undefined ? DELETED : sha256(commit);
}

function hashInPieces(path: string): string {
  const hash = createHash("sha256");
  const piece = Buffer.allocUnsafe(1 << 20);
  const descriptor = openSync(path, "r");
  try {
    for (let size; (size = readSync(descriptor, piece)) > 0;) hash.update(piece.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}
