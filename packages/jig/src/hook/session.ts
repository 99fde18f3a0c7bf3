// What the verifying hook remembers between the events of one session. It is kept outside the work tree.
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { cachePath, sha256, writeAtomic } from "@jig/core/internal";
import { parseEvent, textField } from "./event.ts";

export interface Session {
  /** The default branch's commit when the session began, where that branch has no remote. */
  startCommit?: string;
  /** That branch, if the session began on it. */
  startBranch?: string;
  /** How many stops in a row were sent back. */
  timesSentBack: number;
}

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export function sessionFile(repository: string, id: string | undefined): string {
  return cachePath("sessions", `${sha256(JSON.stringify([repository, id]))}.json`);
}

/** Undefined where nothing is remembered, or the file is damaged. */
export function readSession(file: string): Session | undefined {
  try {
    const stored = parseEvent(readFileSync(file, "utf8"));
    return {
      startCommit: textField(stored, "startCommit"),
      startBranch: textField(stored, "startBranch"),
      timesSentBack: Number(stored.timesSentBack) || 0,
    };
  } catch {
    return undefined;
  }
}

export function writeSession(file: string, session: Session): void {
  writeAtomic(file, JSON.stringify(session));
}

export function forgetOldSessions(): void {
  for (const name of readdirSync(cachePath("sessions"))) {
    const file = cachePath("sessions", name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > KEPT_MS) rmSync(file, { force: true });
  }
}
