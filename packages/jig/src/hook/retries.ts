// Why the verifying hook never loops.
import type { Turn } from "./hosts/host.ts";
import { writeSession, type Session } from "./session.ts";

/** Hosts have been known to lose their own mark of a retry, so we count too. */
const MOST_IN_A_ROW = 3;

/** Whether the agent may be sent back. If so, that is counted. */
export function claimRetry({ isRetry }: Turn, session: Session, file: string): boolean {
  const hostKeepsTrack = isRetry !== undefined;
  if (isRetry || session.timesSentBack >= (hostKeepsTrack ? MOST_IN_A_ROW : 1)) return false;
  return tryToCount(session.timesSentBack + 1, session, file) || hostKeepsTrack;
}

/** The agent stops, so the next stop belongs to a new turn. */
export function endRetries(session: Session, file: string): void {
  if (session.timesSentBack > 0) tryToCount(0, session, file);
}

function tryToCount(timesSentBack: number, session: Session, file: string): boolean {
  try {
    writeSession(file, { ...session, timesSentBack });
    return true;
  } catch {
    return false;
  }
}
