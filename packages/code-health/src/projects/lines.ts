import { resolve } from "node:path";
import { peek } from "./peek.ts";

/** A line of a file, counted from 1. It is empty where there is none. */
export type LineReader = (file: string | undefined, line: number | undefined) => string;

/** Reads each file below `root` once. */
export function lineReader(root: string): LineReader {
  const files = new Map<string, string[]>();
  return (file, line) => {
    if (file === undefined || line === undefined) return "";
    if (!files.has(file)) files.set(file, peek(resolve(root, file)).split("\n"));
    return files.get(file)?.[line - 1] ?? "";
  };
}
