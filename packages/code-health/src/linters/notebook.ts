import { peek } from "../projects/peek.ts";
import type { ToolFinding } from "../report.ts";

/** A linter counts lines within a cell. This names the cell, and gives the line of the file, which is JSON. */
export function placeInNotebook({ column, endLine, ...finding }: ToolFinding, cell: number): ToolFinding {
  const { file = "", line: row = 1, message } = finding;
  const text = peek(file);
  const source = [...text.matchAll(/(?<!\\)"source"\s*:\s*(\[\n)?/g)][cell - 1];
  // Jupyter writes each line of a cell on a line of its own.
  const line = source ? text.slice(0, source.index).split("\n").length + (source[1] ? row : 0) : 1;
  return { ...finding, line, message: `cell ${cell}, line ${row}: ${message}` };
}
