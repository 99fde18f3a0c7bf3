import type { Formatter } from "../format.ts";

export const json: Formatter = (report) => toJson(report);

/** JSON that is safe to print: control characters that `JSON.stringify` lets through are escaped too. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
