import { parse } from "smol-toml";

export type KeyPath = readonly (string | number)[];

/** Where a key or a table header stands in TOML source. */
export interface KeySpan {
  /** An implied table is only named on the way to something in it: by `[table.inner]`, or by `table.key = …`. */
  kind: "value" | "header" | "implied by header" | "implied by key";
  /** Counted from 0. */
  line: number;
  /** The offsets of the value or the header. An implied table has only a start. */
  start: number;
  end: number;
}

const STRING = String.raw`"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'`;
const TOKEN = new RegExp(String.raw`${STRING}|#.*|[[\]{},=.\n]|[^\s[\]{},=.#"']+`, "g");

/** The lines of the keys of valid TOML, which its parser does not give. They are found when first asked for. */
export class KeyLines {
  private readonly source: string;
  private readonly firstLine: number;
  private spans: Map<string, KeySpan> | undefined;

  constructor(source: string, firstLine: number) {
    this.source = source;
    this.firstLine = firstLine;
  }

  /** The line of a key, or else of the nearest table that would hold it. */
  lineOf(path: KeyPath): number {
    for (let length = path.length; length > 0; length--) {
      const span = this.spanOf(path.slice(0, length));
      if (span) return this.firstLine + span.line;
    }
    return this.firstLine;
  }

  spanOf(path: KeyPath): KeySpan | undefined {
    this.spans ??= new Scanner(this.source).document();
    return this.spans.get(path.map((part) => `\0${part}`).join(""));
  }
}

class Scanner {
  private readonly source: string;
  private readonly pattern = new RegExp(TOKEN);
  private readonly spans = new Map<string, KeySpan>();
  /** How many tables each `[[array]]` has so far. */
  private readonly lengths = new Map<string, number>();
  private token = "";
  private start = 0;
  private line = 0;
  private previousEnd = 0;

  constructor(source: string) {
    this.source = source;
  }

  document(): Map<string, KeySpan> {
    let table = "";
    for (this.next(); this.token !== "";) {
      if (this.token === "\n") this.next();
      else if (this.token === "[") table = this.header();
      else this.pair(table);
    }
    return this.spans;
  }

  private header(): string {
    const span = this.here("implied by header");
    const isArray = this.next() === "[";
    if (isArray) this.next();
    let path = this.key("", span);
    if (isArray) {
      const index = this.lengths.get(path) ?? 0;
      this.lengths.set(path, index + 1);
      path += `\0${index}`;
    }
    while (this.token === "]") this.next();
    this.spans.set(path, { ...span, kind: "header", end: this.previousEnd });
    return path;
  }

  private pair(table: string): void {
    const path = this.key(table, this.here("implied by key"));
    this.next();
    this.value(path);
  }

  private key(table: string, span: KeySpan): string {
    for (let path = table; ; this.next()) {
      path += `\0${unquote(this.token)}`;
      if (!this.spans.has(path)) this.spans.set(path, span);
      if (this.next() !== ".") return path;
      const length = this.lengths.get(path);
      if (length !== undefined) path += `\0${length - 1}`;
    }
  }

  private value(path: string): void {
    const span = this.here("value");
    const closer = this.token === "[" ? "]" : this.token === "{" ? "}" : undefined;
    this.next();
    if (closer === undefined) {
      // A float or a date is several tokens.
      while (!",]}\n".includes(this.token)) this.next();
    } else {
      for (let index = 0; this.token !== closer && this.token !== "";) {
        if (this.token === "," || this.token === "\n") this.next();
        else if (closer === "]") this.value(`${path}\0${index++}`);
        else this.pair(path);
      }
      this.next();
    }
    span.end = this.previousEnd;
    this.spans.set(path, span);
  }

  private here(kind: KeySpan["kind"]): KeySpan {
    return { kind, line: this.line, start: this.start, end: this.start };
  }

  /** Moves past comments to the next token, which is empty at the end. */
  private next(): string {
    this.previousEnd = this.start + this.token.length;
    if (this.token.includes("\n")) this.line += this.token.split("\n").length - 1;
    let match = this.pattern.exec(this.source);
    while (match?.[0].startsWith("#")) match = this.pattern.exec(this.source);
    if (match === null) this.pattern.lastIndex = this.source.length;
    this.start = match?.index ?? this.source.length;
    this.token = match?.[0] ?? "";
    return this.token;
  }
}

function unquote(key: string): string {
  if (key.includes("\\")) return String(parse(`key = ${key}`).key);
  return key.startsWith('"') || key.startsWith("'") ? key.slice(1, -1) : key;
}
