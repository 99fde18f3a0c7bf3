import { parseArgs } from "node:util";
import { CannotGrade, messageOf } from "../errors.ts";
import { FORMATTERS, isFormat, type Format } from "../report/formats/index.ts";
import { nearest, suggest } from "../text/suggest.ts";

export type Flags = Record<string, { type: "string" | "boolean"; multiple?: boolean; short?: string }>;

export type FlagValues<F extends Flags> = {
  [Name in keyof F]?: F[Name]["type"] extends "boolean"
    ? boolean
    : F[Name]["multiple"] extends true
      ? string[]
      : string;
};

export interface Arguments<F extends Flags> {
  flags: FlagValues<F>;
  positionals: string[];
  /** From `--format` or `--json`, which every command takes. */
  format: Format;
}

const FORMAT_FLAGS = { format: { type: "string" }, json: { type: "boolean" } } as const;

export function misuse(cause: string, advice: string): CannotGrade {
  return new CannotGrade("USAGE", cause, advice);
}

/** Parses a command line strictly. `command` is what the user types before `--help`. */
export function parseArguments<const F extends Flags>(command: string, args: string[], flags: F): Arguments<F> {
  const options: Flags = { ...FORMAT_FLAGS, ...flags };
  const seeHelp = `See \`${command} --help\`.`;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option" || Object.hasOwn(options, token.name)) continue;
    const match = nearest(token.name, Object.keys(options));
    throw misuse(`unknown option ${token.rawName}`, match === undefined ? seeHelp : `Did you mean --${match}?`);
  }
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error), seeHelp);
  }
  const { format = parsed.values.json ? "json" : "text", json } = parsed.values as FlagValues<typeof FORMAT_FLAGS>;
  if (!isFormat(format)) throw misuse(`unknown format "${format}"`, suggest(format, Object.keys(FORMATTERS)));
  if (json && format !== "json") throw misuse(`--json contradicts --format ${format}`, "Give one of them.");
  return { flags: parsed.values as FlagValues<F>, positionals: parsed.positionals, format };
}

/** The format that a command line asks for, however faulty the rest of it is. */
export function requestedFormat(args: string[]): Format {
  const { format, json } = parseArgs({ args, options: FORMAT_FLAGS, strict: false }).values;
  if (json) return "json";
  return typeof format === "string" && isFormat(format) ? format : "text";
}

/** The value of a flag such as `--timeout SECONDS`. */
export function positiveNumber(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw misuse(`${flag} needs a positive number, not "${value}"`, `For example: ${flag} 60.`);
}
