import { changedFiles, diffFrom, type Change } from "@jig/core/internal";
import { parseHunks, type Hunk } from "./hunks.ts";

/** How the work tree differs from the base. Paths are relative to `top`, so that a file may come from outside the target. */
export interface Difference {
  top: string;
  commit: string;
  changes: Change[];
  /** By each file's path today. */
  hunks: Map<string, Hunk[]>;
  /** Today's path of each file that was renamed; undefined for one that was deleted. */
  fates: Map<string, string | undefined>;
}

export async function readDifference(top: string, commit: string): Promise<Difference> {
  const [changes, patch] = await Promise.all([
    changedFiles(top, commit),
    diffFrom(top, commit, ["--unified=0", "--inter-hunk-context=0", "--ignore-space-at-eol"]),
  ]);
  const fates = new Map<string, string | undefined>();
  for (const change of changes) {
    if (change.kind === "renamed") fates.set(change.from, change.path);
    if (change.kind === "deleted") fates.set(change.path, undefined);
  }
  return { top, commit, changes, hunks: parseHunks(patch), fates };
}

export function pathAtBase(change: Change): string {
  return change.kind === "renamed" ? change.from : change.path;
}
