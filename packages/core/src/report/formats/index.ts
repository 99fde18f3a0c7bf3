import { github } from "./github.ts";
import { json } from "./json.ts";
import { sarif } from "./sarif.ts";
import { summary } from "./summary.ts";
import { text } from "./text.ts";

export const FORMATTERS = { text, summary, json, sarif, github };

export type Format = keyof typeof FORMATTERS;

export function isFormat(name: string): name is Format {
  return Object.hasOwn(FORMATTERS, name);
}
