import { isInside } from "@jig/core/internal";
import { textField } from "../event.ts";
import { inJson, kindOf } from "./common.ts";
import type { Host } from "./host.ts";

const events = { start: "sessionStart", stop: "stop" };

export const cursor: Host = {
  name: "cursor",
  skills: ".agents/skills",
  hooks: { path: ".cursor/hooks.json", version: 1, events, entry: (command, timeout) => ({ command, timeout }) },

  read(event) {
    const kind = kindOf(event, events);
    // A turn that the user or an error ended claims nothing.
    if (kind === undefined || event.status === "aborted" || event.status === "error") return undefined;
    return {
      kind,
      session: textField(event, "conversation_id") ?? textField(event, "session_id"),
      cwd: ownRoot(event.workspace_roots),
      isRetry: typeof event.loop_count === "number" ? event.loop_count > 0 : undefined,
    };
  },

  sendBack: (message) => inJson({ followup_message: message }),
  // A stop hook has no way into the chat but to go on. Its stderr is shown in the Hooks output channel.
  tellUser: (message) => ({ ...inJson({}), stderr: message }),
};

/** A workspace may have several roots. A project's hook runs in its own. */
function ownRoot(listed: unknown): string | undefined {
  const roots = Array.isArray(listed) ? listed.filter((root) => typeof root === "string") : [];
  return roots.find((root) => isInside(root, process.cwd())) ?? roots[0];
}
