import { errorCode, messageOf } from "../errors.ts";
import { Capture } from "./capture.ts";
import { onInterrupt } from "./cleanup.ts";
import { timeAllowed } from "./deadline.ts";

export interface RunOptions {
  cwd: string;
  timeoutMs: number;
  /** The child's whole environment. Ours by default. */
  env?: NodeJS.ProcessEnv;
  /** Without it stdin is empty, so that nothing can prompt. */
  input?: string | Uint8Array;
  /** Keeps only the end of each stream. Otherwise all of stdout is kept, and the last MiB of stderr. */
  tailBytes?: number;
  /** Sees all output as it arrives, whatever is kept. */
  onOutput?: (chunk: Buffer, stream: "stdout" | "stderr") => void;
  signal?: AbortSignal;
}

export type Ending =
  | { kind: "exited"; code: number }
  | { kind: "signalled"; signal: string }
  | { kind: "timed-out"; timeoutMs: number }
  | { kind: "not-started"; reason: string }
  | { kind: "too-much-output" }
  | { kind: "aborted" };

export type RunResult = Ending & { stdout: Buffer; stderr: Buffer };

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DRAIN_MS = 1000;

/** Runs a program without a shell. However it ends, and on Ctrl-C, its whole process group ends too. Never throws. */
export async function runProcess(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const kept = { stdout: new Capture(options.tailBytes), stderr: new Capture(options.tailBytes ?? 1024 * 1024) };
  const interrupted = new AbortController();
  const withdraw = onInterrupt(() => interrupted.abort());
  const signals = [interrupted.signal, options.signal].filter((signal) => signal !== undefined);
  const ending = await supervise(program, args, options, kept, signals).catch((error: unknown) => notStarted(error));
  withdraw();
  return { ...ending, stdout: kept.stdout.bytes(), stderr: kept.stderr.bytes() };
}

/** How a run ended, to follow the program's name: `timed out after 5 s`. */
export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case "exited":
      return `exited ${ending.code}`;
    case "signalled":
      return `was ended by ${ending.signal}`;
    case "timed-out":
      return `timed out after ${Math.round(ending.timeoutMs) / 1000} s`;
    case "not-started":
      return `could not start (${ending.reason})`;
    case "too-much-output":
      return "printed more than 500 MiB";
    case "aborted":
      return "was stopped";
  }
}

async function supervise(
  program: string,
  args: readonly string[],
  { cwd, env = process.env, input, timeoutMs, onOutput }: RunOptions,
  kept: Record<"stdout" | "stderr", Capture>,
  signals: AbortSignal[],
): Promise<Ending> {
  const { execa } = await import("execa");
  if (signals.some(({ aborted }) => aborted)) return { kind: "aborted" };
  const { leftMs, limitMs } = timeAllowed(timeoutMs);
  const timedOut: Ending = { kind: "timed-out", timeoutMs: limitMs };
  if (leftMs <= 0) return timedOut;
  const child = execa(program, args, {
    cwd,
    env,
    ...(input === undefined ? { stdin: "ignore" } : { input }),
    extendEnv: false,
    detached: process.platform !== "win32",
    buffer: false,
    reject: false,
    cleanup: false,
  });
  if (child.pid === undefined) return notStarted(await child);
  const { pid } = child;

  let ending: Ending | undefined;
  const end = (reason: Ending): void => {
    ending ??= reason;
    endGroup(pid);
  };
  const abort = (): void => end({ kind: "aborted" });
  for (const signal of signals) signal.addEventListener("abort", abort);
  let timer = setTimeout(() => end(timedOut), Math.min(leftMs, LONGEST_TIMER_MS));

  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].on("data", (chunk: Buffer) => {
      onOutput?.(chunk, stream);
      kept[stream].add(chunk);
      if (kept[stream].isOverLimit) end({ kind: "too-much-output" });
    });
  }
  child.once("exit", (code, killedBy) => {
    end(code === null ? { kind: "signalled", signal: killedBy ?? "a signal" } : { kind: "exited", code });
    clearTimeout(timer);
    // A daemon that left the group may hold the pipes open for ever.
    timer = setTimeout(() => setImmediate(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy())), DRAIN_MS);
  });

  const result = await child;
  clearTimeout(timer);
  for (const signal of signals) signal.removeEventListener("abort", abort);
  return kept.stdout.isOverLimit ? { kind: "too-much-output" } : (ending ?? notStarted(result));
}

function endGroup(pid: number): void {
  try {
    process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
    // The group is empty already.
  }
}

function notStarted(error: unknown): Ending {
  const code = errorCode(error);
  const reason = code === "ENOENT" ? "not found" : code === "EACCES" ? "not executable" : (code ?? messageOf(error));
  return { kind: "not-started", reason };
}
