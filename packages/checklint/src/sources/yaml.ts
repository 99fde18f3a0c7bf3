import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, type Document, type Scalar } from "yaml";
import { malformed } from "./source.ts";

/** A YAML value that knows where it was written. Aliases and `<<` are resolved, so they lead to the anchor's lines. */
export interface Value {
  line: number;
  /** A scalar as text: `true` is "true". */
  text?: string;
  /** The line of the file that holds a character of `text`. */
  lineOf?: (offset: number) => number;
  items?: Value[];
  entries?: Map<string, Value>;
  tag?: string;
}

/** A file's last document. GitLab allows a header before it. */
export function readYaml(text: string, file: string): Value | undefined {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter, uniqueKeys: false, logLevel: "silent" });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw malformed(file, `it is not valid YAML: ${error.message.split("\n")[0]?.replace(/:$/, "")}`);
  const document: Document | undefined = documents.findLast(({ contents }) => isMap(contents));
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const converted = new Map<unknown, Value | undefined>();

  const convert = (node: unknown): Value | undefined => {
    if (converted.has(node)) return converted.get(node);
    // An alias inside its own anchor finds nothing, and so does not loop.
    converted.set(node, undefined);
    const value = toValue(node);
    converted.set(node, value);
    return value;
  };

  const toValue = (node: unknown): Value | undefined => {
    if (isAlias(node)) {
      const anchor = document && node.resolve(document);
      if (anchor === undefined) throw malformed(file, `there is no anchor &${node.source}`);
      return convert(anchor);
    }
    if (isScalar(node)) {
      const own = node.value === null ? undefined : (node.source ?? "");
      const lineOf = (offset: number): number => lineAt(offsetInFile(text, node, offset));
      return { line: lineAt(node.range?.[0]), text: own, lineOf };
    }
    if (isSeq(node)) {
      return { line: lineAt(node.range?.[0]), items: node.items.flatMap((item) => convert(item) ?? []), tag: node.tag };
    }
    if (!isMap(node)) return undefined;
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      const [key = "", value] = [convert(pair.key)?.text, convert(pair.value)];
      if (value && key !== "<<") entries.set(key, value);
      const merged = key === "<<" ? listOf(value).flatMap((one) => entriesOf(one)) : [];
      for (const [name, inherited] of merged) if (!entries.has(name)) entries.set(name, inherited);
    }
    return { line: lineAt(node.range?.[0]), entries };
  };

  return convert(document?.contents);
}

/** YAML's styles change only white space, quotes and escapes, so the other characters are counted. */
function offsetInFile(text: string, { range, type, source = "" }: Scalar, offset: number): number {
  const [first = 0, end = 0] = range ?? [];
  const start = type?.startsWith("BLOCK") ? text.indexOf("\n", first) : first;
  const written = text.slice(start, end);
  const blankEscape = (escape: string): string => (/[nrt]$/.test(escape) ? "  " : escape);
  const kept = /[^\s'"\\]/g;
  const count = source.slice(0, offset).match(kept)?.length ?? 0;
  const characters = (type === "QUOTE_DOUBLE" ? written.replace(/\\./g, blankEscape) : written).matchAll(kept);
  return start + ([...characters][count]?.index ?? 0);
}

export function get(value: Value | undefined, ...keys: string[]): Value | undefined {
  return keys.reduce((current, key) => current?.entries?.get(key), value);
}

export function entriesOf(value: Value | undefined): [string, Value][] {
  return [...(value?.entries ?? [])];
}

/** A list's items. Where one value may stand for a list of one, that value. */
export function listOf(value: Value | undefined): Value[] {
  return value?.items ?? (value ? [value] : []);
}

export function textsOf(value: Value | undefined): string[] {
  return listOf(value).flatMap(({ text }) => text ?? []);
}
