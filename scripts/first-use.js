import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./paths.js";
import { build, install } from "./steps.js";

const LOCK = join(ROOT, ".building");
const LONGEST_WAIT_MS = 30 * 60_000;

/**
 * Builds a plain clone. Both ends of a pipe start at the same time, so one builds and the other waits.
 * @param {string} bundle
 */
export async function buildOnce(bundle) {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (!takeLock()) {
    if (Date.now() > deadline) throw new Error(`another build still holds ${LOCK}`);
    await sleep(200);
  }
  try {
    if (existsSync(bundle)) return;
    console.error(`jig: first use, building once in ${ROOT}`);
    install();
    build();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** A hard link appears whole or not at all, so the lock always names its holder. */
function takeLock() {
  const claim = `${LOCK}-${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    linkSync(claim, LOCK);
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    if (isAbandoned()) rmSync(LOCK, { force: true });
    return false;
  } finally {
    rmSync(claim);
  }
}

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, "utf8")), 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
