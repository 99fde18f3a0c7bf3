import { join, posix } from "node:path";
import { readText } from "@jig/core/internal";

export const OVERRIDE_FILE = ".jig/lint-command";

export function readOverride(target: string, folder: string): string | undefined {
  const file = posix.join(folder, OVERRIDE_FILE);
  return commandIn(readText(join(target, file), file));
}

/** The first line that is neither blank nor a comment. A file with none leaves the choice to detection. */
export function commandIn(text: string): string | undefined {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.find((line) => line !== "" && !line.startsWith("#"));
}

/** The code of the one finding that stands for a failed command whose output we cannot read. */
export const OPAQUE_FAILURE = "NON_ZERO_EXIT";
