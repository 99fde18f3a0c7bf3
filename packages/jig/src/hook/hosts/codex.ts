import { blockByExitCode, groupedEntry, kindOf, readTurn, systemMessage } from "./common.ts";
import type { Host } from "./host.ts";

const events = { start: "SessionStart", stop: "Stop" };

export const codex: Host = {
  name: "codex",
  skills: ".agents/skills",
  hooks: {
    path: ".codex/hooks.json",
    events,
    entry: groupedEntry,
    note: "Codex skips a hook until you trust it: type /hooks there.",
  },
  read: (event) => ("turn_id" in event ? readTurn(event, kindOf(event, events)) : undefined),
  sendBack: blockByExitCode,
  tellUser: systemMessage,
};
