import { join } from "node:path";
import { withLockFile } from "@jig/core/internal";
import { LOCK_NAME } from "./own-files.ts";

/** Runs `use` while no other `workflow` process writes in a folder. It is never held while a CHECK line runs. */
export function withLock<T>(folder: string, use: () => T | Promise<T>): Promise<T> {
  return withLockFile(join(folder, LOCK_NAME), "workflow", use);
}
