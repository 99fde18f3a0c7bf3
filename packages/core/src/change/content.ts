// What counts as a file's content, whichever way it was checked out.
import { closeSync, openSync, readSync } from "node:fs";
import { sha256 } from "../files/hash.ts";
import { isBinary } from "../files/read.ts";

/** The hash of a file that is not there. */
export const DELETED = "deleted";

const LFS_POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([\da-f]{64})\r?\n/;
const LONGEST_POINTER = 1024;

/** SHA-256 of a file's bytes, without a text's BOM and the CR of each CRLF. A Git LFS pointer counts as its file. */
export function hashContent(bytes: Buffer): string {
  return lfsHashIn(bytes) ?? sha256(isBinary(bytes) ? bytes : withoutLineEnds(bytes));
}

/** The bytes that `hashContent` hashes, as one character each. Undefined for what has no lines to compare. */
export function comparableText(bytes: Buffer): string | undefined {
  return isBinary(bytes) || lfsHashIn(bytes) ? undefined : withoutLineEnds(bytes).toString("latin1");
}

export function hashComparableText(text: string): string {
  return sha256(Buffer.from(text, "latin1"));
}

/** For a file that is too large to hold. Its line ends count. */
export function hashInPieces(path: string): string {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  const piece = Buffer.allocUnsafe(1 << 20);
  const descriptor = openSync(path, "r");
  try {
    for (let size; (size = readSync(descriptor, piece)) > 0;) hash.update(piece.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

/** The SHA-256 of the file that a Git LFS pointer stands for. */
export function lfsHashIn(bytes: Buffer): string | undefined {
  return bytes.length <= LONGEST_POINTER ? LFS_POINTER.exec(bytes.toString("latin1"))?.[1] : undefined;
}

function withoutLineEnds(bytes: Buffer): Buffer {
  const text = bytes.subarray(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
  // Latin-1 keeps every byte as it is, where decoding as UTF-8 would make all invalid ones alike.
  return text.includes(13) ? Buffer.from(text.toString("latin1").replaceAll("\r\n", "\n"), "latin1") : text;
}
