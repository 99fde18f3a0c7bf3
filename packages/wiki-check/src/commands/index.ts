import type { WikiCommand } from "./command.ts";

export interface CommandEntry {
  /** What follows the command's name in its synopsis. */
  takes: string;
  summary: string;
  load: () => Promise<{ command: WikiCommand }>;
}

/** In the order of `wiki --help`. Each is loaded only when it is run. */
export const COMMANDS: Record<string, CommandEntry> = {};
