import { oneLine } from "@jig/core/internal";
import { textField, type Handler } from "./event.ts";

/** Sends back a final message whose CHECK line cannot fail. */
export const atStop: Handler = async (event) => {
  const message = textField(event, "last_assistant_message");
  // The host sets stop_hook_active once a hook has sent a message back. Objecting twice could go on for ever.
  if (event.stop_hook_active || !message?.includes("CHECK:")) return undefined;

  const { lintEntry, meansCannotFail } = await import("./check-lines.ts");
  // We do not know whether the harness uses a shell, so the line's shape is not held against it.
  const { findings } = await lintEntry(message, { shell: true, cwd: textField(event, "cwd") });
  const faults = findings.filter(({ code }) => meansCannotFail(code));
  if (faults.length === 0) return undefined;
  return [
    "jig: the exit code of the CHECK line in your message is no verdict on the work.",
    ...faults.map(
      ({ code, message, fix }) => oneLine(`${code}: ${message}`) + (fix ? `\nUse instead: CHECK: ${oneLine(fix)}` : ""),
    ),
    "Run a command that fails when the work is wrong, and end with that line and its true result.",
  ].join("\n");
};
