import { globMatcher } from "@jig/core/internal";
import * as z from "zod/mini";
import type { ProjectFiles } from "../project/files.ts";
import { fitLines, withinTimeLimit, type Tool } from "./tool.ts";

const input = z.object({ pattern: z.string().check(z.minLength(1), z.maxLength(500)) });

export const glob: Tool<z.infer<typeof input>> = {
  name: "glob",
  description:
    "Lists the project's files that match a glob, such as `src/**/*.ts`. " +
    "A pattern with no `/` matches at any depth, and a folder matches all that is in it.",
  input,
  async run({ pattern }, files) {
    const paths = await pathsMatching(pattern, files);
    if (paths.length === 0) return "[no file matches]";
    return fitLines(paths, 500, (shown) => `${paths.length - shown} more; narrow the pattern`);
  },
};

export async function pathsMatching(pattern: string, files: ProjectFiles): Promise<readonly string[]> {
  if (/^\/|(^|\/)\.\.(\/|$)/.test(pattern)) throw new Error("Only relative patterns inside the project can be used.");
  if (/^\.\/?$/.test(pattern)) return files.paths;
  // A route such as `app/[id]/page.tsx` is a path before it is a pattern.
  if (pattern.includes("/") && files.paths.includes(pattern)) return [pattern];
  const matches = await globMatcher([pattern]);
  return withinTimeLimit(() => files.paths.filter((path) => matches(path)));
}
