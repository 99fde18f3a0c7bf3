import { closeSync, mkdirSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CannotGrade, errorCode } from "../errors.ts";
import { onInterrupt } from "../process/cleanup.ts";

/** A lock is held only while files are written. One this old has been abandoned. */
const ABANDONED_MS = 30_000;
const PATIENCE_MS = 60_000;

/** Runs `use` while no other process holds the lock at `path`. `command` names those that may, for a message. */
export async function withLockFile<T>(path: string, command: string, use: () => T | Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true });
  let isHeld = false;
  const release = (): void => {
    if (isHeld) rmSync(path, { force: true });
    isHeld = false;
  };
  const withdraw = onInterrupt(release);
  try {
    for (const start = Date.now(); !(isHeld = take(path)); await sleep(5 + Math.random() * 20)) {
      if (Date.now() - start > PATIENCE_MS) {
        const advice = `Delete it if no \`${command}\` is running.`;
        throw new CannotGrade("LOCKED", `${path} has been held for a minute`, advice);
      }
      breakIfAbandoned(path);
    }
    return await use();
  } finally {
    withdraw();
    release();
  }
}

function take(path: string): boolean {
  let descriptor: number;
  try {
    descriptor = openSync(path, "wx");
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
  try {
    writeFileSync(descriptor, `${process.pid} ${hostname()}`);
    return true;
  } catch (error) {
    // On a full disk the file is made, and stays empty.
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Under a second lock, or two processes could both find it abandoned, and the slower remove the lock that the faster took. */
function breakIfAbandoned(path: string): void {
  if (!isAbandoned(path)) return;
  const guard = `${path}.break`;
  if (!take(guard)) {
    if (isAbandoned(guard)) rmSync(guard, { force: true });
    return;
  }
  try {
    if (isAbandoned(path)) rmSync(path, { force: true });
  } finally {
    rmSync(guard, { force: true });
  }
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
