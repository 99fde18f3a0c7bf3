import { existsSync } from "node:fs";
import { join } from "node:path";
import { isMapping, readText } from "@jig/core/internal";
import { parse, TomlError } from "smol-toml";
import { wikiFile, type Place } from "./place.ts";
import { Stoppage } from "./stoppage.ts";
import { explainSyntax } from "./toml-syntax.ts";
import { KeyLines } from "./toml-keys.ts";

type Values = Record<string, unknown>;

interface Origin {
  file: string;
  keys: KeyLines;
}

/** A TOML table whose getters stop at a value of the wrong type, naming the file, the key and the type wanted. */
export class Table {
  readonly values: Values;
  private readonly origin: Origin;
  private readonly path: (string | number)[];

  constructor(values: Values, origin: Origin, path: (string | number)[] = []) {
    this.values = values;
    this.origin = origin;
    this.path = path;
  }

  keys(): string[] {
    return Object.keys(this.values);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.values, key);
  }

  /** The line of a key; for an absent key, or none, the line of this table. */
  line(key?: string): number {
    return this.origin.keys.lineOf(key === undefined ? this.path : [...this.path, key]);
  }

  text(key: string): string {
    return this.typed(key, "a string", isString) ?? "";
  }

  /** Text to show, which people also write as a bare number or date. */
  scalar(key: string): string {
    const isScalar = (value: unknown): value is unknown => !isMapping(value) && !Array.isArray(value);
    const value = this.typed(key, "a string", isScalar) ?? "";
    return value instanceof Date ? value.toISOString() : String(value);
  }

  texts(key: string): string[] {
    return this.typed(key, "a list of strings", listOf(isString)) ?? [];
  }

  flag(key: string, fallback: boolean): boolean {
    return this.typed(key, "a boolean (true or false)", (value) => typeof value === "boolean") ?? fallback;
  }

  count(key: string, fallback: number): number {
    const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) > 0;
    return this.typed(key, "a positive integer", isCount) ?? fallback;
  }

  choice<const Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    const known = this.knownChoice(key, choices);
    if (known !== undefined || !this.has(key)) return known;
    const wanted = choices.map((choice) => `"${choice}"`).join(" or ");
    throw this.stoppage(key, `must be ${wanted}, not ${describe(this.values[key])}`);
  }

  /** The choice that a value spells, in any case. Unlike `choice`, it lets any other value pass. */
  knownChoice<const Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.values[key];
    return isString(value) ? choices.find((choice) => choice === value.trim().toLowerCase()) : undefined;
  }

  table(key: string): Table {
    return new Table(this.typed(key, "a table", isMapping) ?? {}, this.origin, [...this.path, key]);
  }

  tables(key: string): Table[] {
    const list = this.typed(key, "a list of tables", listOf(isMapping)) ?? [];
    return list.map((values, index) => new Table(values, this.origin, [...this.path, key, index]));
  }

  /** The table or tables at a key. Unlike `table` and `tables`, it passes over whatever else is there. */
  anyTables(key: string): Table[] {
    const value = this.values[key];
    if (!Array.isArray(value)) return isMapping(value) ? [this.table(key)] : [];
    return value.flatMap((item, index) =>
      isMapping(item) ? new Table(item, this.origin, [...this.path, key, index]) : [],
    );
  }

  /** A key with the names of the tables around it. */
  nameOf(key: string): string {
    return [...this.path, key].filter(isString).join(".");
  }

  /** A stoppage at a key, whose full name opens the sentence. */
  stoppage(key: string, fault: string): Stoppage {
    return new Stoppage(`\`${this.nameOf(key)}\` ${fault}`, this.origin.file, this.line(key));
  }

  private typed<T>(key: string, wanted: string, fits: (value: unknown) => value is T): T | undefined {
    if (!this.has(key)) return undefined;
    const value = this.values[key];
    if (fits(value)) return value;
    throw this.stoppage(key, `must be ${wanted}, not ${describe(value)}`);
  }
}

/** `firstLine` is the line of `file` on which `source` starts. */
export function parseToml(source: string, file: string, firstLine = 1): Table {
  try {
    return new Table(parse(source, { integersAsBigInt: "asNeeded" }), { file, keys: new KeyLines(source, firstLine) });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.replace(/^Invalid TOML document: |\n[^]*/g, "");
    const sentence = explainSyntax(source.split("\n")[error.line - 1] ?? "", reason);
    throw new Stoppage(sentence, file, firstLine + error.line - 1);
  }
}

/** One of the wiki's TOML files. An absent one is empty. */
export function readToml(place: Place, name: string): Table {
  const [path, file] = [join(place.folder, name), wikiFile(place, name)];
  return parseToml(existsSync(path) ? readText(path, file) : "", file);
}

function isString(value: unknown): value is string {
  return typeof value === "string";
}

function listOf<T>(fits: (value: unknown) => value is T): (value: unknown) => value is T[] {
  return (value): value is T[] => Array.isArray(value) && value.every(fits);
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, 5).map(describe).join(", ")}${value.length > 5 ? ", …" : ""}]`;
  if (isMapping(value)) return "a table";
  if (value instanceof Date) return value.toISOString();
  return isString(value) ? JSON.stringify(value.slice(0, 60)) : String(value);
}
