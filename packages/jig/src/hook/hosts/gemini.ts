import { blockByExitCode, groupedEntry, kindOf, readTurn, systemMessage } from "./common.ts";
import type { Host } from "./host.ts";

const events = { start: "SessionStart", stop: "AfterAgent" };

export const gemini: Host = {
  name: "gemini",
  skills: ".agents/skills",
  hooks: { path: ".gemini/settings.json", events, entry: (command, seconds) => groupedEntry(command, seconds * 1000) },
  read: (event) => readTurn(event, kindOf(event, events)),
  sendBack: blockByExitCode,
  tellUser: systemMessage,
};
