import { runInNewContext } from "node:vm";
import type * as z from "zod/mini";
import type { ProjectFiles } from "../project/files.ts";

/** Something that the `anthropic` reviewer can call. It gets the project's readable files and nothing else. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodMiniType<Input>;
  /** What it throws goes back to the model as a tool error. */
  run(input: Input, files: ProjectFiles): string | Promise<string>;
}

const RESULT_CHARACTERS = 60_000;
const MATCHING_MS = 5000;

/** As many lines as fit in one result. `more` words what was left out, given how many lines are shown. */
export function fitLines(lines: readonly string[], most: number, more: (shown: number) => string): string {
  const shown: string[] = [];
  let size = 0;
  for (const line of lines.slice(0, most)) {
    const fitted = line.length > RESULT_CHARACTERS ? `${line.slice(0, RESULT_CHARACTERS)} [line cut here]` : line;
    if (shown.length > 0 && size + fitted.length > RESULT_CHARACTERS) break;
    size += fitted.length + 1;
    shown.push(fitted);
  }
  return [...shown, ...(shown.length < lines.length ? [`[${more(shown.length)}]`] : [])].join("\n");
}

/** Ends a match that backtracks without end. Only the `vm` module's timeout can interrupt a regular expression. */
export function withinTimeLimit<T>(match: () => T): T {
  try {
    return runInNewContext("match()", { match }, { timeout: MATCHING_MS }) as T;
  } catch (error) {
    const timedOut = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? new Error("The search took too long. Simplify the pattern, or search fewer files.") : error;
  }
}
