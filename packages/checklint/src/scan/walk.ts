import { readdirSync, type Dirent } from "node:fs";
import { isFile } from "@jig/core/internal";

const PASSED_OVER = new Set([".git", "__pycache__", "node_modules"]);

export type Found = { path: string } & ({ kind: "file" | "skipped" } | { kind: "unreadable"; error: unknown });

/** Everything below a folder, by relative path. Links to files are followed; links to folders could loop, and are not. */
export function* walk(root: string, isExcluded: (path: string) => boolean): Generator<Found> {
  const pending = [""];
  for (let prefix = pending.pop(); prefix !== undefined; prefix = pending.pop()) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(`${root}/${prefix}`, { withFileTypes: true });
    } catch (error) {
      yield { kind: "unreadable", path: prefix.slice(0, -1) || ".", error };
    }
    for (const entry of entries) {
      if (PASSED_OVER.has(entry.name)) continue;
      const path = prefix + entry.name;
      if (!entry.isDirectory()) {
        const isWanted = !isExcluded(path) && (entry.isFile() || isFile(`${root}/${path}`));
        yield { kind: isWanted ? "file" : "skipped", path };
      } else if (!isExcluded(path)) pending.push(`${path}/`);
    }
  }
}
