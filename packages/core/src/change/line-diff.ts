import { parsePatch, structuredPatch, type StructuredPatchHunk } from "diff";
import type { Hunk } from "./hunks.ts";

/** The time of a diff grows with the square of its edits. */
const MOST_EDITS = 2000;

/** The hunks of a `git diff --unified=0`, by each file's new path. */
export function hunksIn(patch: string): Map<string, Hunk[]> {
  const files = parsePatch(patch).filter(({ newFileName }) => newFileName?.startsWith("b/"));
  return new Map(files.map(({ newFileName = "", hunks }) => [newFileName.slice("b/".length), hunks.map(toHunk)]));
}

/** The hunks that turn one text into another. Undefined where more than 2,000 lines differ. */
export function hunksBetween(before: string, after: string): Hunk[] | undefined {
  return structuredPatch("", "", before, after, "", "", { context: 0, maxEditLength: MOST_EDITS })?.hunks.map(toHunk);
}

function toHunk({ oldStart, oldLines, newStart, newLines }: StructuredPatchHunk): Hunk {
  return { from: oldStart, removed: oldLines, to: newStart, added: newLines };
}
