import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cachePath, errorCode, memoize, sha256 } from "@jig/core/internal";

/**
 * A build folder outside the project that lasts between runs, so that its dependencies are compiled once. The project's
 * own will not do for a copy: Cargo goes by file times, and would take the copy's build for the work tree's.
 */
export function buildFolder(project: string, isCopy: boolean): string {
  return claim(`${sha256(project).slice(0, 16)}-${isCopy ? "copy" : "tree"}`);
}

/** Two processes at once must not share one, for the same reason. A folder is free once its owner has ended. */
const claim = memoize((name: string): string => {
  for (let slot = 0; ; slot++) {
    const folder = cachePath("cargo", `${name}-${slot}`);
    const owner = join(folder, "owner");
    mkdirSync(folder, { recursive: true });
    if (isAbandoned(owner)) rmSync(owner, { force: true });
    try {
      writeFileSync(owner, String(process.pid), { flag: "wx" });
      return folder;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
});

function isAbandoned(owner: string): boolean {
  try {
    return !process.kill(Number(readFileSync(owner, "utf8")), 0);
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}
