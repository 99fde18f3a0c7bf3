import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { findGitRoot, findUpward, SETTINGS_FILE, truncate, type Output } from "@jig/core/internal";
import { objectionsTo } from "./at-stop.ts";
import { MESSAGE_BYTES, type HookEvent } from "./event.ts";
import { gateVerdict } from "./gate-verdict.ts";
import type { Host, Turn } from "./hosts/host.ts";
import { HOSTS } from "./hosts/index.ts";
import { claimRetry, endRetries } from "./retries.ts";
import { findStart } from "./session-base.ts";
import { forgetOldSessions, readSession, sessionFile, writeSession } from "./session.ts";

const SILENT: Output = { exitCode: 0 };

const ADVICE =
  "Fix these before you finish. If a finding is wrong, or you cannot fix it, say so plainly and ask the user.";

interface Workplace {
  /** The top of the project, wherever in it the agent's shell has gone. */
  root: string;
  sessionFile: string;
}

/** The answer to a start or a stop, in the words of the host that sent it. Undefined for any other event. */
export async function verify(event: HookEvent, seconds: number): Promise<Output | undefined> {
  for (const host of HOSTS) {
    const turn = host.read(event);
    if (turn === undefined) continue;
    const workplace = findWorkplace(turn);
    if (workplace === undefined) return SILENT;
    return turn.kind === "start" ? atStart(turn, workplace) : atStop(host, turn, workplace, seconds);
  }
  return undefined;
}

function findWorkplace({ cwd = ".", session }: Turn): Workplace | undefined {
  const top = findGitRoot(resolve(cwd));
  if (top === undefined) return undefined;
  const root = findUpward(resolve(cwd), (folder) => folder === top || existsSync(join(folder, SETTINGS_FILE)));
  return { root: root ?? top, sessionFile: sessionFile(top, session) };
}

async function atStart({ session }: Turn, { root, sessionFile }: Workplace): Promise<Output> {
  // The event comes again when a session is resumed or compacted, which must not move the base.
  if (session !== undefined && readSession(sessionFile)?.startCommit !== undefined) return SILENT;
  writeSession(sessionFile, { ...(await findStart(root)), timesSentBack: 0 });
  forgetOldSessions();
  return SILENT;
}

async function atStop(host: Host, turn: Turn, { root, sessionFile }: Workplace, seconds: number): Promise<Output> {
  const session = readSession(sessionFile) ?? { timesSentBack: 0 };
  const verdict = await gateVerdict(root, session, seconds);
  const findings = verdict.kind === "failed" ? truncate(verdict.findings, MESSAGE_BYTES) : undefined;
  const faults = [
    findings && `jig: the gate fails, so the work is not done.\n${findings}\n${ADVICE}`,
    await objectionsTo(turn.message, turn.cwd),
  ].filter(Boolean);

  if (faults.length > 0 && claimRetry(turn, session, sessionFile)) return host.sendBack(faults.join("\n\n"));
  endRetries(session, sessionFile);
  if (findings) return host.tellUser(`jig: the agent has stopped, and the gate fails.\n${findings}`);
  if (verdict.kind !== "not-checked") return SILENT;
  return host.tellUser(truncate(`jig: not checked: ${verdict.reason}`, MESSAGE_BYTES));
}
