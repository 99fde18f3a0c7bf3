import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { CannotGrade, errorCode, messageOf } from "../errors.ts";

export const TEXT_FILE_LIMIT = 64 * 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EACCES: "permission denied",
};

/** A NUL within the first 8 KiB, as git judges it. */
export function isBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, 8192).includes(0);
}

/** The first 8 KiB of a file of any size. */
export function readOpening(path: string): Buffer {
  const buffer = Buffer.alloc(8192);
  const descriptor = openSync(path, "r");
  try {
    return buffer.subarray(0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}

/** Decodes UTF-8, or UTF-16 that has a BOM, and drops the BOM. Line ends stay. Binary data gives undefined. */
export function decodeText(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le", 2);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return Buffer.from(bytes.subarray(2, bytes.length & ~1))
      .swap16()
      .toString("utf16le");
  }
  if (isBinary(bytes)) return undefined;
  return bytes.toString("utf8", bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

export function toLf(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** Bytes from git as text with LF line ends. Binary data, and none, give an empty text. */
export function textOf(bytes: Buffer | undefined): string {
  return toLf((bytes && decodeText(bytes)) ?? "");
}

/** A text file, without BOM and with LF line ends. Anything else is UNREADABLE, under the name `shownAs`. */
export function readText(path: string, shownAs: string = path): string {
  const unreadable = (reason: string, advice = "Check the path."): CannotGrade =>
    new CannotGrade("UNREADABLE", `cannot read ${shownAs}: ${reason}`, advice, shownAs);
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.isCharacterDevice() && path !== "/dev/null") throw new Error("it is a device");
    if (stats.size > TEXT_FILE_LIMIT) throw new Error("it is larger than 64 MiB");
    bytes = readFileSync(path);
  } catch (error) {
    throw unreadable(REASONS[errorCode(error) ?? ""] ?? messageOf(error));
  }
  const text = decodeText(bytes);
  if (text === undefined) throw unreadable("it is not text", "Save it as UTF-8.");
  return toLf(text);
}
