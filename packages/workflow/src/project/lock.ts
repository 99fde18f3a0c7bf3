import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CannotGrade, errorCode, onInterrupt } from "@jig/core/internal";
import { LOCK_NAME } from "./own-files.ts";

/** A lock is held only while files are written, never while a CHECK line runs. One this old has been abandoned. */
const ABANDONED_MS = 30_000;
const PATIENCE_MS = 60_000;

/** Runs `use` while no other `workflow` process writes in a folder. */
export async function withLock<T>(folder: string, use: () => T | Promise<T>): Promise<T> {
  const path = join(folder, LOCK_NAME);
  mkdirSync(folder, { recursive: true });
  for (const start = Date.now(); !take(path); await sleep(5 + Math.random() * 20)) {
    if (Date.now() - start > PATIENCE_MS) {
      throw new CannotGrade("LOCKED", `${path} has been held for a minute`, "Delete it if no `workflow` is running.");
    }
    breakIfAbandoned(path);
  }
  const release = (): void => rmSync(path, { force: true });
  const withdraw = onInterrupt(release);
  try {
    return await use();
  } finally {
    withdraw();
    release();
  }
}

function take(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

/** Under a second lock, or two processes could both find it abandoned, and the slower remove the lock that the faster took. */
function breakIfAbandoned(path: string): void {
  if (!isAbandoned(path)) return;
  const guard = `${path}.break`;
  if (take(guard)) {
    if (isAbandoned(path)) rmSync(path, { force: true });
  } else if (!isAbandoned(guard)) return;
  rmSync(guard, { force: true });
}

function isAbandoned(path: string): boolean {
  try {
    const holder = readFileSync(path, "utf8");
    if (Date.now() - statSync(path).mtimeMs > ABANDONED_MS) return true;
    const [pid, host] = holder.split(" ");
    // Reading again shows that the holder died with the lock, and did not release it just before it ended.
    return host === hostname() && !isRunning(Number(pid)) && readFileSync(path, "utf8") === holder;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}
