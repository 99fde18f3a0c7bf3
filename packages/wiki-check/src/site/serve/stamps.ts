import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * Text that differs once any file at or below these paths has been changed, added or removed. Asking again and again
 * works where change events do not: on mounted folders, and with editors that save by replacing a file.
 */
export function stampOf(paths: string[], seen = new Set<string>()): string {
  return paths.map((path) => `${path}\0${describe(path, seen)}`).join("\n");
}

function describe(path: string, seen: Set<string>): string {
  try {
    const stats = statSync(path);
    const identity = `${stats.dev}:${stats.ino}`;
    if (!stats.isDirectory()) return `${identity} ${stats.size} ${stats.ctimeMs}`;
    // A link can lead back to a folder above it.
    if (seen.has(identity)) return identity;
    seen.add(identity);
    return stampOf(
      readdirSync(path).map((name) => join(path, name)),
      seen,
    );
  } catch {
    return "absent";
  }
}
