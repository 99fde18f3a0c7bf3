import { truncate } from "@jig/core/internal";
import * as z from "zod/mini";
import { linesOf } from "../project/files.ts";
import { pathsMatching } from "./glob.ts";
import { fitLines, withinTimeLimit, type Tool } from "./tool.ts";

const MOST_MATCHES = 200;

const input = z.object({
  pattern: z.string().check(z.minLength(1), z.maxLength(1000)),
  path: z.nullish(z.string().check(z.maxLength(500))),
  ignore_case: z.nullish(z.boolean()),
});

export const grep: Tool<z.infer<typeof input>> = {
  name: "grep",
  description:
    "Searches the project's text files, line by line, for a JavaScript regular expression, and gives " +
    "`file:line: text` for each match. `path` narrows the search to a file, a folder or a glob.",
  input,
  async run({ pattern, path, ignore_case }, files) {
    const expression = new RegExp(pattern, ignore_case ? "i" : "");
    const paths = await pathsMatching(path || ".", files);
    if (paths.length === 0) throw new Error(`No readable file matches ${path}.`);
    const matches: string[] = [];
    withinTimeLimit(() => {
      for (const file of paths) {
        linesOf(files.read(file).text ?? "").forEach((line, index) => {
          if (expression.test(line)) matches.push(`${file}:${index + 1}: ${truncate(line, 300)}`);
        });
        if (matches.length > MOST_MATCHES) return;
      }
    });
    if (matches.length === 0) return "[no line matches]";
    return fitLines(matches, MOST_MATCHES, () => "there are more; narrow the pattern or the path");
  },
};
