import { readdirSync, type Dirent } from "node:fs";
import { isFile, NEVER_SOURCE } from "@jig/core/internal";

export type Found = { path: string } & ({ kind: "file" | "skipped" } | { kind: "unreadable"; error: unknown });

/**
 * Everything below a folder, by relative path. Links to files are followed; links to folders could loop, and are not.
 * A folder with its own `.git` is another project, and is skipped.
 */
export function* walk(root: string, isExcluded: (path: string) => boolean): Generator<Found> {
  const pending = [""];
  for (let prefix = pending.pop(); prefix !== undefined; prefix = pending.pop()) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(`${root}/${prefix}`, { withFileTypes: true });
    } catch (error) {
      yield { kind: "unreadable", path: prefix.slice(0, -1) || ".", error };
    }
    if (prefix !== "" && entries.some(({ name }) => name === ".git")) {
      yield { kind: "skipped", path: prefix.slice(0, -1) };
      continue;
    }
    for (const entry of entries) {
      if (NEVER_SOURCE.has(entry.name)) continue;
      const path = prefix + entry.name;
      if (!entry.isDirectory()) {
        const isWanted = !isExcluded(path) && (entry.isFile() || isFile(`${root}/${path}`));
        yield { kind: isWanted ? "file" : "skipped", path };
      } else if (!isExcluded(path)) pending.push(`${path}/`);
    }
  }
}
