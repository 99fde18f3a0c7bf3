import {
  findSymbol,
  Lines,
  linesAsTokens,
  spell,
  tokensOf,
  withParsedFile,
  wordOffsets,
  type Node,
  type ParsedFile,
  type Token,
} from "@jig/syntax/internal";
import type { Content } from "./content.ts";
import { ABSENT, shortHash, type Part, type Reader, type Reading } from "./reading.ts";
import { findRuns, printRun } from "./token-runs.ts";

/** Lends a reader that parses the file, or reads it as plain text where it cannot be parsed. */
export async function withReader<T>(path: string, content: Content, use: (reader: Reader) => T): Promise<T> {
  // An empty text may stand for a binary file, which only its hash tells from another.
  if (content.text === "") return use(textReader(content));
  const parsed = await withParsedFile(path, content.text, (file) => ({ result: use(syntaxReader(file)) }));
  return parsed ? parsed.result : use(textReader(content));
}

/** Without a parser, a symbol is a word and stands for the whole file. */
export function textReader({ text, hash }: Content): Reader {
  const whole: Reading = { found: "file", extents: [{ start: 0, end: text.length }], print: () => `file:${hash}` };
  return readerOf(
    text,
    () => [],
    (part) => (part.kind === "file" || wordOffsets(text, part.symbol.name).length > 0 ? whole : ABSENT),
  );
}

function syntaxReader(file: ParsedFile): Reader {
  const { text, root } = file;
  const tokens = (node: Node): Token[] => tokensOf(node, file);
  const allTokens = once(() => tokens(root));
  return readerOf(text, allTokens, (part) => {
    if (part.kind === "file") {
      const print = once(() => `file:${shortHash(spell(allTokens()))}`);
      return { found: "file", extents: [{ start: 0, end: text.length }], print };
    }
    const { found, pieces, isOwned } = findSymbol(part.symbol, file);
    if (found === "absent") return ABSENT;
    // Sorted, so that moving one overload or call past another is no change.
    const spellings = (): string[] => pieces.map(({ nodes }) => spell(nodes.flatMap(tokens))).sort();
    const extents = pieces.map(({ start, end }) => ({ start, end }));
    return {
      found,
      extents,
      print: once(() => `${found}:${shortHash([isOwned ? "member" : "", ...spellings()].join("\n"))}`),
    };
  });
}

/** Adds the reading of line ranges. Lines that hold no whole token, such as a comment's, are compared as text. */
function readerOf(
  text: string,
  tokens: () => Token[],
  readOther: (part: Exclude<Part, { kind: "lines" }>) => Reading,
): Reader {
  const [lines, plainTokens] = [once(() => new Lines(text)), once(() => linesAsTokens(text))];
  const readings = new Map<string, Reading>();
  const read = (part: Part): Reading => {
    if (part.kind !== "lines") return readOther(part);
    const extent = lines().extentOf(part.range);
    if (!extent) return ABSENT;
    const print = once(() => printRun(tokens(), extent) ?? printRun(plainTokens(), extent) ?? "lines:blank");
    return { found: "lines", extents: [extent], print };
  };
  return {
    read(part) {
      const reading = readings.get(part.key) ?? read(part);
      readings.set(part.key, reading);
      return reading;
    },
    findLines(print, near) {
      const runs = [...findRuns(tokens(), print), ...findRuns(plainTokens(), print)];
      const ranges = runs.map((run) => lines().rangeOf(run));
      return ranges.sort((a, b) => Math.abs(a.first - near) - Math.abs(b.first - near))[0];
    },
  };
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
