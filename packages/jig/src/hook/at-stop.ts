import { TOOLS } from "@jig/workflow/catalog";
import { textField, type Handler } from "./event.ts";

/** Sends back a final message that a tool objects to, such as one whose CHECK line cannot fail. */
export const atStop: Handler = async (event) => {
  // The host sets stop_hook_active once a hook has sent a message back. Objecting twice could go on for ever.
  if (event.stop_hook_active) return undefined;
  return objectionsTo(textField(event, "last_assistant_message"), textField(event, "cwd"));
};

export async function objectionsTo(message: string | undefined, cwd: string | undefined): Promise<string | undefined> {
  if (!message) return undefined;
  const objections = await Promise.all(TOOLS.map(async (tool) => tool.judgeMessage?.(message, cwd)));
  return objections.filter(Boolean).join("\n") || undefined;
}
