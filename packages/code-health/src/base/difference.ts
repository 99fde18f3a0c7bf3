import type { Change, ChangedFile, Hunk } from "@jig/core/internal";

/** The change, read in full. Paths are relative to `top`, so that a file may come from outside the target. */
export interface Difference {
  top: string;
  change: Change;
  files: ChangedFile[];
  /** By each file's path today. */
  hunks: Map<string, Hunk[]>;
  /** Today's path of each file that was renamed; undefined for one that was deleted. */
  fates: Map<string, string | undefined>;
}

export async function readDifference(inTarget: Change): Promise<Difference> {
  const change = inTarget.fromTop();
  const [files, hunks] = await Promise.all([change.files(), change.hunks()]);
  const fates = new Map<string, string | undefined>();
  for (const file of files) {
    if (file.kind === "renamed") fates.set(file.from, file.path);
    if (file.kind === "deleted") fates.set(file.path, undefined);
  }
  return { top: change.checkout.root, change, files, hunks, fates };
}
