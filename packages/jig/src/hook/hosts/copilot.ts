import { inJson, readTurn } from "./common.ts";
import type { Host } from "./host.ts";

export const copilot: Host = {
  name: "copilot",
  skills: ".github/skills",
  hooks: {
    path: ".github/hooks/jig.json",
    isAtTop: true,
    version: 1,
    events: { start: "sessionStart", stop: "agentStop" },
    entry: (command, timeoutSec) => ({ type: "command", bash: command, powershell: command, timeoutSec }),
  },

  read(event) {
    // It runs the hooks in Claude Code's settings too, and calls those with that host's names.
    if (event.hook_event_name === "Stop" && "stop_reason" in event) return readTurn(event, "stop");
    if (event.hook_event_name !== undefined || "agentName" in event) return undefined;
    // Its own events do not say their name.
    return readTurn(event, "stopReason" in event ? "stop" : "source" in event ? "start" : undefined);
  },

  sendBack: (reason) => inJson({ decision: "block", reason }),
  tellUser: (message) => inJson({ type: "progress", message }),
};
