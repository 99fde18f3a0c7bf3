import type { Parsed } from "../shell/syntax.ts";

export function empty({ script, text, error }: Parsed): string[] {
  if (script.commands.length > 0 || error !== undefined) return [];
  return [`${text === "" ? "Nothing" : "Only a comment"} follows CHECK:. Put the command on the same line.`];
}
