import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "@jig/core/internal";
import { holdsSecrets } from "./secrets.ts";

/** The files that had a secret file's name at the base, and have another now. */
export async function findMovedSecrets(change: Change): Promise<Set<string>> {
  const { root } = change.checkout;
  const changes = await change.files();
  const deleted = changes.filter(({ kind, path }) => kind === "deleted" && holdsSecrets(path)).map(({ path }) => path);
  const contents = [...(await change.readAtBase(deleted)).values()].filter(({ length }) => length > 0);
  // Git sees no rename until the new name is added to it.
  const hasSecretContent = (path: string): boolean =>
    contents.some((bytes) => {
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      return stats?.isFile() && stats.size === bytes.length && bytes.equals(readFileSync(join(root, path)));
    });
  const moved = changes.filter((file) =>
    file.kind === "renamed" ? holdsSecrets(file.from) : hasSecretContent(file.path),
  );
  return new Set(moved.map(({ path }) => path));
}
