import { isUtf8 } from "node:buffer";
import { decodeText, isSourceName } from "@jig/core/internal";

// eslint-disable-next-line no-control-regex -- these are what it looks for
const HIDDEN = /[\0-\x08\x0b\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g;
/** In Latin-1: a run of whole UTF-8 characters, or else a stray byte. */
const BEYOND_ASCII = /((?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+)|[\x80-\xff]/g;

/** A file's text, with each odd byte and hidden character spelt out. Undefined for data that is not text at all. */
export function escapedText(bytes: Buffer, path: string): string | undefined {
  const decoded = decodeText(bytes);
  if (decoded === undefined && !isTextWithNul(bytes, path)) return undefined;
  const isWide = decoded !== undefined && /^(fffe|feff)/.test(bytes.toString("hex", 0, 2));
  const text = isWide || isUtf8(bytes) ? (decoded ?? bytes.toString()) : withStrayBytes(bytes);
  return text.replace(HIDDEN, spell);
}

function isTextWithNul(bytes: Buffer, path: string): boolean {
  const opening = bytes.toString("latin1", 0, 8192);
  const odd = (opening.match(HIDDEN)?.length ?? 0) / opening.length;
  return opening.startsWith("#!") || isSourceName(path) ? odd < 0.1 || isUtf8(bytes) : odd < 0.05 && isUtf8(bytes);
}

function withStrayBytes(bytes: Buffer): string {
  return bytes
    .toString("latin1")
    .replace(BEYOND_ASCII, (match, whole?: string) => (whole ? Buffer.from(whole, "latin1").toString() : spell(match)));
}

function spell(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
}
