import { closeSync, openSync, readSync } from "node:fs";
import { isBinary } from "@jig/core";
import { LABEL } from "../entry/find.ts";

const NEEDLE = Buffer.from(LABEL);
const chunk = Buffer.allocUnsafeSlow(256 * 1024);

/** Whether a file is worth decoding. Most are not, so this reads bytes into one buffer, whatever the file's size. */
export function sniff(path: string): "binary" | "no-label" | "may-have-label" {
  const descriptor = openSync(path, "r");
  try {
    for (let position = 0; ; position += chunk.length - NEEDLE.length) {
      const bytes = chunk.subarray(0, readSync(descriptor, chunk, 0, chunk.length, position));
      if (position === 0 && isUtf16(bytes)) return "may-have-label";
      if (position === 0 && isBinary(bytes)) return "binary";
      if (bytes.includes(NEEDLE)) return "may-have-label";
      if (bytes.length < chunk.length) return "no-label";
    }
  } finally {
    closeSync(descriptor);
  }
}

function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}
