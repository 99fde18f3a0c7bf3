import { join } from "node:path";
import { execa } from "execa";
import { ROOT, SCRATCH } from "./environment.ts";
import { beforeCostlyWork } from "./fast.ts";

export interface Options {
  cwd?: string;
  input?: string | Uint8Array;
  /** Added to the test's environment; undefined removes a variable. */
  env?: Record<string, string | undefined>;
}

/** Runs any program to its end. `json` parses its stdout. */
export function exec(program: string, args: string[], options: Options = {}) {
  beforeCostlyWork();
  return runToEnd(program, args, options);
}

async function runToEnd(program: string, args: string[], { cwd = SCRATCH, input = "", env }: Options) {
  const { exitCode, stdout, stderr } = await execa(program, args, {
    cwd,
    input,
    env,
    reject: false,
    stripFinalNewline: false,
  });
  const json = () => (/^[[{]/.test(stdout) ? JSON.parse(stdout) : undefined);
  return Object.defineProperty({ code: exitCode, stdout, stderr }, "json", { get: json });
}

/** Runs one of our built commands as a user does. */
export function run(command: string, args: string[] = [], options: Options = {}) {
  return exec(process.execPath, [join(ROOT, "bin", command), ...args], options);
}
