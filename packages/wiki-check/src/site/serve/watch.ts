import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { hasOwnGit } from "@jig/core/internal";

const SHORTEST_PAUSE = 200;

/** By path: text that differs once anything at or below it has been changed, added or removed. */
export type Stamps = Map<string, string>;

export function stampsOf(paths: string[]): Stamps {
  return new Map(paths.map((path) => [path, stampOf(path, new Set())]));
}

/**
 * Waits until one of the paths differs from its stamp, and gives the new stamps. Asking again and again works where
 * change events do not: on mounted folders, and with editors that save by replacing a file.
 */
export async function nextChange(stamps: Stamps): Promise<Stamps> {
  for (let pause = SHORTEST_PAUSE; ;) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const start = performance.now();
    const latest = stampsOf([...stamps.keys()]);
    if ([...latest].some(([path, stamp]) => stamp !== stamps.get(path))) return latest;
    // Looking over a large wiki may take a twentieth of the time, and no more.
    pause = Math.max(SHORTEST_PAUSE, 20 * (performance.now() - start));
  }
}

function stampOf(path: string, seen: Set<string>): string {
  try {
    const stats = statSync(path);
    const identity = `${stats.dev}:${stats.ino}`;
    if (!stats.isDirectory()) return `${identity} ${stats.size} ${stats.ctimeMs}`;
    // A link can lead back to a folder above it.
    if (seen.has(identity)) return identity;
    seen.add(identity);
    return readdirSync(path)
      .filter((name) => name !== ".git" && !hasOwnGit(join(path, name)))
      .map((name) => `${name}/${stampOf(join(path, name), seen)}`)
      .join("\n");
  } catch {
    return "absent";
  }
}
