import { decodeText, toLf } from "@jig/core/internal";
import { shortHash } from "./reading.ts";

export interface Content {
  /** Without BOM and with LF line ends. Empty for a binary file. */
  text: string;
  /** Of `text`, or of a binary file's bytes. A missing last newline makes no difference. */
  hash: string;
}

export function contentOf(bytes: Buffer): Content {
  const decoded = decodeText(bytes);
  if (decoded === undefined) return { text: "", hash: shortHash(bytes) };
  const text = toLf(decoded);
  // Bytes that are not UTF-8 all decode alike, so there the bytes are hashed.
  const hashed = text.includes("\uFFFD") ? toLf(bytes.toString("latin1")) : text;
  return { text, hash: shortHash(hashed.endsWith("\n") ? hashed.slice(0, -1) : hashed) };
}
