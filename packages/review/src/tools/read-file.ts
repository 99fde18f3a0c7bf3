import * as z from "zod/mini";
import { linesOf, numbered } from "../project/files.ts";
import { fitLines, type Tool } from "./tool.ts";

const input = z.object({
  path: z.string(),
  offset: z.nullish(z.int().check(z.minimum(0))),
  limit: z.nullish(z.int().check(z.minimum(1))),
});

export const readFile: Tool<z.infer<typeof input>> = {
  name: "read_file",
  description:
    "Reads a text file of the project, with line numbers. `path` is relative to the project's root. " +
    "`offset` is the first line to show, and `limit` how many (2,000 at most).",
  input,
  run({ path, offset, limit }, files) {
    const { text, refusal } = files.read(path);
    if (text === undefined) throw new Error(`Cannot read ${path}: ${refusal}.`);
    const lines = linesOf(text);
    const first = offset || 1;
    if (first > lines.length) return `[the file has ${lines.length} lines]`;
    return fitLines(
      numbered(lines.slice(first - 1), first),
      Math.min(limit ?? Infinity, 2000),
      (shown) => `the file has ${lines.length} lines; read on with offset ${first + shown}`,
    );
  },
};
