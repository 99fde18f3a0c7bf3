import { delimiter, join } from "node:path";
import {
  CannotGrade,
  describeEnding,
  installRoot,
  oneLine,
  runProcess,
  truncate,
  type RunOptions,
} from "@jig/core/internal";
import type { CommandLine } from "../passes.ts";

// Only a guard against a hang: each command has its own, shorter, limits.
const TIMEOUT_MS = 24 * 3_600_000;

/** Runs one of our built commands and returns its stdout. An exit code that is not `accepted` is a CannotGrade. */
export async function runOurs(
  [command, ...args]: CommandLine,
  accepted: number[],
  { env = process.env, ...options }: Pick<RunOptions, "cwd" | "env" | "input">,
): Promise<string> {
  // The projects install nothing, and use the ESLint and prettier of this checkout.
  const PATH = [join(installRoot(), "node_modules", ".bin"), env.PATH].join(delimiter);
  const run = await runProcess(process.execPath, [join(installRoot(), "bin", command), ...args], {
    ...options,
    env: { ...env, PATH },
    timeoutMs: TIMEOUT_MS,
  });
  if (run.kind === "exited" && accepted.includes(run.code)) return run.stdout.toString();
  const said = truncate(oneLine(run.stderr.toString() || run.stdout.toString()), 400).replace(/\.$/, "");
  throw new CannotGrade("COMMAND_FAILED", `${command} ${describeEnding(run)}: ${said}`, "Mend that, and run again.");
}
