import { linesOf } from "../project/files.ts";
import type { Line } from "./diff.ts";

/** The lines of a file that are worth a reviewer's time: all, but for what a notebook's cells printed. */
export function linesToShow(path: string, text: string): Line[] {
  const lines = linesOf(text).map((line, index) => ({ number: index + 1, text: line }));
  if (!path.endsWith(".ipynb")) return lines;
  if (lines.length === 1) return [{ number: 1, text: withoutOutputs(text) }];
  let closing: string | undefined;
  return lines.filter(({ text: line }) => {
    if (closing !== undefined) {
      if (line.startsWith(closing)) closing = undefined;
      return false;
    }
    const indent = /^(\s*)"(?:outputs": \[|attachments": \{)$/.exec(line)?.[1];
    if (indent !== undefined) closing = indent + (line.endsWith("[") ? "]" : "}");
    return !/^\s*"(outputs|attachments|execution_count)": /.test(line);
  });
}

function withoutOutputs(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), (key, value: unknown) => (key === "outputs" ? undefined : value));
  } catch {
    return json;
  }
}
