import { CannotGrade, isMapping } from "@jig/core/internal";

/** A host's JSON. Hosts differ and change, so each handler takes only the fields that have the type it needs. */
export type HookEvent = Record<string, unknown>;

/** What to send back to the agent, if anything. */
export type Handler = (event: HookEvent) => Promise<string | undefined>;

/** Hosts cut a hook's output at 10,000 characters. */
export const MESSAGE_BYTES = 8000;

export function parseEvent(input: string): HookEvent {
  try {
    const event: unknown = JSON.parse(input.replace(/^\ufeff/, ""));
    if (isMapping(event)) return event;
  } catch {
    // Reported below, like any other input that is no event.
  }
  throw new CannotGrade(
    "UNREADABLE",
    "stdin holds no JSON object",
    "Let an agent host call it; see `jig hook --help`.",
  );
}

export function textField(from: unknown, key: string): string | undefined {
  const value = isMapping(from) ? from[key] : undefined;
  return typeof value === "string" ? value : undefined;
}
