import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { changedFiles, readAtCommit } from "@jig/core/internal";
import { holdsSecrets } from "./secrets.ts";

/** The files that had a secret file's name at a commit, and have another now. */
export async function findMovedSecrets(root: string, commit: string): Promise<Set<string>> {
  const changes = await changedFiles(root, commit);
  const deleted = changes.filter(({ kind, path }) => kind === "deleted" && holdsSecrets(path)).map(({ path }) => path);
  const contents = [...(await readAtCommit(root, commit, deleted)).values()].filter(({ length }) => length > 0);
  // Git sees no rename until the new name is added to it.
  const hasSecretContent = (path: string): boolean =>
    contents.some((bytes) => {
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      return stats?.isFile() && stats.size === bytes.length && bytes.equals(readFileSync(join(root, path)));
    });
  const moved = changes.filter((change) =>
    change.kind === "renamed" ? holdsSecrets(change.from) : hasSecretContent(change.path),
  );
  return new Set(moved.map(({ path }) => path));
}
