import type { RunOptions, RunReport } from "../types.ts";

/** Lints an entry, and executes its command if the line is clean. A command that gets no verdict is in `ungraded`. */
export async function runEntry(text: string, options: RunOptions = {}): Promise<RunReport> {
  const { withCleanLine } = await import("./trial.ts");
  return withCleanLine(text, options, (trial) => trial.passesHere());
}
