import { truncate } from "@jig/core/internal";
import { afterEdit } from "./after-edit.ts";
import { atStop } from "./at-stop.ts";
import { MESSAGE_BYTES, parseEvent, textField, type Handler } from "./event.ts";

const HANDLERS = new Map<string | undefined, Handler>([
  ["Stop", atStop],
  ["SubagentStop", atStop],
  ["PostToolUse", afterEdit],
]);

/** The message for the agent in answer to a hook event's JSON, or undefined where there is nothing to say. */
export async function answerHook(input: string): Promise<string | undefined> {
  const event = parseEvent(input);
  const message = await HANDLERS.get(textField(event, "hook_event_name"))?.(event);
  return message && truncate(message, MESSAGE_BYTES);
}
