import { resolve } from "node:path";
import { decodeText, isExecutable, runProcess } from "@jig/core/internal";
import type { ModelReviewer } from "./reviewer.ts";
import { askInText, programFailed } from "./text.ts";

export const command: ModelReviewer = {
  name: "command",
  ask: (question, { command: line = "", cwd, budget, model }) =>
    askInText(question, async (instructions, material) => {
      const [program, args] = invocation(line, cwd);
      const run = await runProcess(program, args, {
        cwd,
        input: `${instructions}\n\n${material}\n`,
        env: { ...process.env, JIG_REVIEW_MODEL: model },
        timeoutMs: Infinity,
        signal: budget.signal,
      });
      budget.signal.throwIfAborted();
      if (run.kind === "exited" && run.code === 0) return decodeText(run.stdout) ?? "";
      throw programFailed("the reviewer command", run, "It must print the review and exit 0, whatever its verdict.");
    }),
};

/** The path of a program needs no quotes, even with spaces in it. Anything else is a line for the shell. */
function invocation(line: string, cwd: string): [program: string, args: string[]] {
  if (/[/\\]/.test(line) && isExecutable(resolve(cwd, line))) return [resolve(cwd, line), []];
  return process.platform === "win32" ? ["cmd", ["/d", "/s", "/c", line]] : ["/bin/sh", ["-c", line]];
}
