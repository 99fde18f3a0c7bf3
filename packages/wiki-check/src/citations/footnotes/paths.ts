import { posix } from "node:path";
import type { LineRange } from "@jig/syntax/internal";
import { isDataFile } from "../reading/data/formats.ts";
import { isRelative, leadsToMarkdown, splitAddress } from "../../markdown/links.ts";

export interface CitedPath {
  /** Normalised, from the project's root, which it may leave. A `/` at its end stays. */
  path: string;
  ranges: LineRange[];
  /** The `start` of `src/boot.py::start`, or the key of `package.json#scripts.test`. */
  symbol?: string;
  /** The code span or the link that it was read from. `start` is an offset in the footnote's text. */
  origin?: { kind: "span" | "link"; written: string; start: number };
  /** An uncertain one is a path only where it exists, or existed at the audit. */
  isCertain: boolean;
  line: number;
}

const LONGEST = 1024;
const LINES = /(?::|#(?=L))(L?\d+(?:[-–]L?\d+)?(?:, ?\d+(?:[-–]\d+)?)*)(?::\d+)?$/;
const SYMBOL = /(?<=\.\w+)(?:::?|#)([\p{L}_$][\p{L}\p{N}_$.:]*(?:\(\))?)$/u;
const KEY = /(?<=\.\w+)(?:#|::)(\S+)$/;
const EXTENSION = /(?:^|[^.])\.[a-z][a-z\d]*$/;
export const CUSTOMARY_NAME = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CODEOWNERS)$/;
const DOCUMENT = /(?:\.(?:md|markdown|mdx|rst|adoc|pdf)|(?:^|\/)README(?:\.txt)?)$/i;

/** A code span as a path. It is certain if it has the looks of one; where it stands may lower that. */
export function readPath(code: string, line: number): CitedPath | undefined {
  if (code.trim().length > LONGEST) return undefined;
  const { name, lines, symbol } = splitWritten(code);
  // An address, a glob, a placeholder, a call or an assignment.
  if (name === "" || /:\/\/|::|[*?<>{}|"=\\…]|\.\.\.(?!\w)|\)$/.test(name)) return undefined;
  const [firstWord = "", ...words] = name.split(" ");
  // `src/my file.ts` is a path, while `python src/a.py` and `bin/run --all` are commands.
  const isCertain =
    words.length === 0
      ? name.includes("/") || EXTENSION.test(name) || CUSTOMARY_NAME.test(name)
      : firstWord.includes("/") && EXTENSION.test(name) && !EXTENSION.test(firstWord) && !name.includes(" -");
  return { path: posix.normalize(name), ranges: rangesOf(lines), symbol, isCertain, line };
}

/** A code span as a file's name and the rest, which gives lines, a symbol or a key. */
export function splitWritten(code: string): { name: string; rest: string; lines?: string; symbol?: string } {
  const written = code.trim();
  const [lines, key] = [LINES.exec(written), KEY.exec(written)];
  const isKey = key !== null && isDataFile(written.slice(0, key.index));
  const symbol = lines ? null : isKey ? key : SYMBOL.exec(written);
  const end = (lines ?? symbol)?.index ?? written.length;
  return { name: written.slice(0, end), rest: written.slice(end), lines: lines?.[1], symbol: symbol?.[1] };
}

/** A link from a page to a file of the project. Markdown has a check of its own, and a PDF is an attachment. */
export function readLinkedPath(href: string, pageFile: string, line: number): CitedPath | undefined {
  const { path: address, fragment } = splitAddress(href);
  if (address === "" || !isRelative(href) || leadsToMarkdown(href) || /\.pdf$/i.test(address)) return undefined;
  const path = posix.join(pageFile, "..", address);
  const isCertain = path.startsWith("../") || (EXTENSION.test(path) && !path.endsWith(".html"));
  return { path, ranges: rangesOf(LINES.exec(`#${fragment}`)?.[1]), isCertain, line };
}

/** With both a folder and an extension, a span is a path wherever it stands. */
export function isFullPath({ path, isCertain }: CitedPath): boolean {
  return isCertain && /^[^/~].*\//.test(path) && EXTENSION.test(path);
}

/** `owner/repo` and `/up` are not. */
export function isFileName({ path, isCertain }: CitedPath): boolean {
  return isCertain && (EXTENSION.test(path) || CUSTOMARY_NAME.test(posix.basename(path)));
}

export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

function rangesOf(written: string | undefined): LineRange[] {
  return (written?.split(",") ?? []).map((range) => {
    const [first = 0, last = first] = range.match(/\d+/g)?.map(Number) ?? [];
    return { first, last };
  });
}
