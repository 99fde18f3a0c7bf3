import {
  findSymbol,
  Lines,
  linesAsTokens,
  LONGEST_PARSED,
  spell,
  tokensOf,
  withParsedFile,
  wordOffsets,
  type Extent,
  type Node,
  type ParsedFile,
  type SymbolName,
  type Token,
} from "@jig/syntax/internal";
import type { Content } from "./content.ts";
import type { DataParser } from "./data/document.ts";
import { dataParserFor } from "./data/formats.ts";
import { readKey } from "./data/keys.ts";
import { ABSENT, shortHash, type Part, type Reader, type Reading } from "./reading.ts";
import { findRuns, printRun } from "./token-runs.ts";

/** The first token of a spelling, where it makes a definition public. */
const EXPORT = /^(\(?)(?:"export"(?:"default")?|"pub"|\("pub""\(""\w+""\)"\))/;

/** Lends a reader that parses the file, or reads it as plain text where it cannot be parsed. */
export async function withReader<T>(path: string, content: Content, use: (reader: Reader) => T): Promise<T> {
  // An empty text may stand for a binary file, which only its hash tells from another.
  if (content.text === "") return use(textReader(content));
  const parseData = content.text.length > LONGEST_PARSED ? undefined : await dataParserFor(path);
  if (parseData) return use(dataReader(content, parseData));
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

/** In JSON, YAML and TOML a symbol is a key. Everything else is read as plain text. */
function dataReader(content: Content, parseData: DataParser): Reader {
  const plain = textReader(content);
  const documents = once(() => parseData(content.text) ?? []);
  const keys = new Map<string, Reading | undefined>();
  const keyOf = (name: string): Reading | undefined => {
    try {
      return keys.has(name) ? keys.get(name) : keys.set(name, readKey(name, documents())).get(name);
    } catch (error) {
      // Data that is nested thousands deep, or that holds itself, overflows the stack.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  };
  return { ...plain, read: (part) => (part.kind === "symbol" ? keyOf(part.key) : undefined) ?? plain.read(part) };
}

function syntaxReader(file: ParsedFile): Reader {
  const { text, root } = file;
  const allTokens = once(() => tokensOf(root, file));
  return readerOf(text, allTokens, (part) => {
    if (part.kind === "file") {
      const print = once(() => `file:${shortHash(spell(allTokens()))}`);
      return { found: "file", extents: [{ start: 0, end: text.length }], print };
    }
    return readSymbol(part.symbol, file);
  });
}

function readSymbol(symbol: SymbolName, file: ParsedFile): Reading {
  const { found, pieces, isOwned, mutations } = findSymbol(symbol, file);
  if (found === "absent") return ABSENT;
  const spelt = ({ nodes }: { nodes: Node[] }): string => spell(nodes.flatMap((node) => tokensOf(node, file)));
  const printOf = (spellings: string[]): string => {
    // Sorted, so that moving one overload or call past another is no change. The order of mutations does count.
    const own = `${found}:${shortHash([isOwned ? "member" : "", ...spellings.sort()].join("\n"))}`;
    return mutations ? `${own}+${mutations.length > 0 ? shortHash(mutations.map(spelt).join("\n")) : "0"}` : own;
  };
  const isAlias = ({ start, end }: Extent): boolean => {
    const value = /^[^=\n]*= *(.*?);?$/.exec(file.text.slice(start, end))?.[1] ?? "";
    return /^require\([^()]*\)(?:\.\w+)?$/.test(value) || (/^[\w.]+$/.test(value) && value.endsWith(`.${symbol.name}`));
  };
  return {
    found,
    extents: [...pieces, ...(mutations ?? [])].map(({ start, end }) => ({ start, end })),
    print: once(() => printOf(pieces.map(spelt))),
    privatePrint: () => printOf(pieces.map((piece) => spelt(piece).replace(EXPORT, "$1"))),
    isAlias: mutations !== undefined && pieces.every(isAlias),
  };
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
