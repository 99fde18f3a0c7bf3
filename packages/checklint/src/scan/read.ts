import { closeSync, constants, openSync, readSync } from "node:fs";
import { decodeText, isBinary, readText } from "@jig/core/internal";
import { LABEL_WORD } from "../entry/find.ts";

const NEEDLE = Buffer.from(LABEL_WORD);
const chunk = Buffer.allocUnsafeSlow(256 * 1024);

/**
 * A file's text if it may hold a CHECK line, an empty text if it cannot, and undefined if it is binary. Most files are
 * not worth decoding, so this searches bytes in one buffer, whatever the file's size.
 */
export function readIfLabelled(path: string, shownAs: string): string | undefined {
  const descriptor = openSync(path, constants.O_RDONLY);
  try {
    for (let position = 0; ; position += chunk.length - NEEDLE.length) {
      const bytes = chunk.subarray(0, readSync(descriptor, chunk, 0, chunk.length, position));
      const isLast = bytes.length < chunk.length;
      const isWide = position === 0 && isUtf16(bytes);
      if (position === 0 && !isWide && isBinary(bytes)) return undefined;
      if (isWide || bytes.includes(NEEDLE))
        return position === 0 && isLast ? decodeText(bytes) : readText(path, shownAs);
      if (isLast) return "";
    }
  } finally {
    closeSync(descriptor);
  }
}

function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}
