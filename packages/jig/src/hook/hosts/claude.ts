import { blockByExitCode, groupedEntry, kindOf, readTurn, systemMessage } from "./common.ts";
import type { Host } from "./host.ts";

const events = { start: "SessionStart", stop: "Stop" };

export const claude: Host = {
  name: "claude",
  skills: ".claude/skills",
  hooks: { path: ".claude/settings.json", events, entry: groupedEntry },
  read: (event) => readTurn(event, kindOf(event, events)),
  sendBack: blockByExitCode,
  tellUser: systemMessage,
};
