// Python starts in a third of the time with bytecode, so the copies of one run keep theirs in a temporary folder.
import { lutimesSync, readFileSync } from "node:fs";
import { isFile, sha256 } from "@jig/core/internal";

const LONG_AGO_SECONDS = 1_000_000_000;

/** Python takes two texts of one size, written within one second, for the same. So each text gets a date of its own. */
export function dateByContent(path: string): void {
  if (!path.endsWith(".py") || !isFile(path)) return;
  const seconds = LONG_AGO_SECONDS + parseInt(sha256(readFileSync(path)).slice(0, 7), 16);
  lutimesSync(path, seconds, seconds);
}
