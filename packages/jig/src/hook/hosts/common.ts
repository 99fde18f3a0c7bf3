// Claude Code's way with hooks, which other hosts have taken over in whole or in part.
import type { Output } from "@jig/core/internal";
import { textField, type HookEvent } from "../event.ts";
import type { HookFile, Turn } from "./host.ts";

export function kindOf(event: HookEvent, names: HookFile["events"]): Turn["kind"] | undefined {
  return (["start", "stop"] as const).find((kind) => names[kind] === event.hook_event_name);
}

export function readTurn(event: HookEvent, kind: Turn["kind"] | undefined): Turn | undefined {
  if (kind === undefined) return undefined;
  return {
    kind,
    session: textField(event, "session_id") ?? textField(event, "sessionId"),
    cwd: textField(event, "cwd"),
    message: textField(event, "last_assistant_message") ?? textField(event, "prompt_response"),
    isRetry: typeof event.stop_hook_active === "boolean" ? event.stop_hook_active : undefined,
  };
}

export function groupedEntry(command: string, timeout: number): object {
  return { hooks: [{ type: "command", command, timeout }] };
}

export function blockByExitCode(message: string): Output {
  return { stderr: message, exitCode: 2 };
}

export function systemMessage(message: string): Output {
  return inJson({ systemMessage: message });
}

export function inJson(answer: object): Output {
  return { stdout: JSON.stringify(answer), exitCode: 0 };
}
