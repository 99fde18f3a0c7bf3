import { structuredPatch } from "diff";
import { linesOf } from "../project/files.ts";

const CONTEXT_LINES = 20;
const SHORT_FILE_LINES = 300;
const MOST_EDITS = 3000;

/**
 * A diff whose lines carry their numbers in the new text, so that a reviewer can cite them without counting. A short
 * file is shown whole. Undefined where the texts differ so much that the new one is easier to read alone.
 */
export function numberedDiff(before: string, after: string, whole: boolean): string[] | undefined {
  const length = linesOf(after).length;
  const context = whole || length <= SHORT_FILE_LINES ? length : CONTEXT_LINES;
  const patch = structuredPatch("", "", before, after, "", "", { context, maxEditLength: MOST_EDITS });
  return patch?.hunks.flatMap(({ newStart, lines }, index) => {
    let number = newStart;
    const shown = lines
      .filter((line) => !line.startsWith("\\"))
      .map((line) => `${line.startsWith("-") ? "" : number++}\t${line}`);
    return index > 0 ? ["…", ...shown] : shown;
  });
}
