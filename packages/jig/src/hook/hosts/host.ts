import type { Output } from "@jig/core/internal";
import type { HookEvent } from "../event.ts";

/** A program that runs a coding agent: where it keeps skills and hooks, and how its hooks are spoken to. */
export interface Host {
  name: string;
  /** The project's folder for skills. */
  skills: string;
  hooks: HookFile;
  /** What an event means. Undefined for one that another host sent, or that is neither a start nor a stop. */
  read: (event: HookEvent) => Turn | undefined;
  /** Makes the agent go on, with this message. */
  sendBack: (message: string) => Output;
  /** Shows a message, and lets the agent stop. */
  tellUser: (message: string) => Output;
}

export interface HookFile {
  path: string;
  /** The host reads it at the top of the repository, wherever the project is. */
  isAtTop?: boolean;
  /** The file's `version`, where it needs one. */
  version?: number;
  /** The keys under `hooks`. */
  events: Record<Turn["kind"], string>;
  /** An item of an event's list. */
  entry: (command: string, timeoutSeconds: number) => object;
  /** What the user has to do before the host runs a new hook. */
  note?: string;
}

/** The start of a session, or the end of one of the agent's turns. */
export interface Turn {
  kind: "start" | "stop";
  session: string | undefined;
  cwd: string | undefined;
  /** The agent's last words. */
  message?: string;
  /** Whether a hook has sent the agent back in this turn. Undefined where the host does not say. */
  isRetry?: boolean;
}
