// A source file with a NUL byte in it counts as binary, yet it still runs and its comments still silence a linter.
import { readFileSync, statSync } from "node:fs";
import { decodeText, isFile, isSourceName, TEXT_FILE_LIMIT, textOf, toLf } from "@jig/core/internal";
import { peek } from "./peek.ts";

export function sourceTextOf(path: string, bytes: Buffer | undefined): string {
  return bytes && isSourceName(path) ? toLf(decodeText(bytes) ?? bytes.toString()) : textOf(bytes);
}

export function peekSource(path: string): string {
  const isRead = isSourceName(path) && isFile(path) && statSync(path).size <= TEXT_FILE_LIMIT;
  return isRead ? sourceTextOf(path, readFileSync(path)) : peek(path);
}
