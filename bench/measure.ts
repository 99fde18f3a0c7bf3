import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { installRoot } from "@jig/core/internal";

export interface Job {
  argv: [string, ...string[]];
  cwd?: string;
  input?: string;
  /** The exit code of a run that did the work. Any other stops the benchmark. */
  exitCode?: number;
}

export interface Figure {
  name: string;
  value: number;
  unit: "×" | "MB";
  /** Absent for a figure that is only reported. */
  target?: { atMost: number } | { atLeast: number };
  /** The measurements behind it. */
  detail: string;
}

/** A file in bench/suites/ exports one of these as `suite`. It gets an empty temporary folder. */
export type Suite = (folder: string) => Figure[] | Promise<Figure[]>;

export const BARE_NODE: Job = { argv: [process.execPath, "-e", "0"] };

/** The argument list of one of our built commands. */
export function ours(command: string, ...args: string[]): Job["argv"] {
  return [process.execPath, join(installRoot(), "bin", command), ...args];
}

/** Median milliseconds of each job. The jobs take turns, so that a busy moment weighs on all alike. */
export function medians<Name extends string>(jobs: Record<Name, Job>, runs: number, warmUps = 1): Record<Name, number> {
  const timed = Object.entries<Job>(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }));
  for (let round = -warmUps; round < runs; round++) {
    for (const { job, times } of timed) {
      const start = performance.now();
      execute(job);
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  const entries = timed.map(({ name, times }) => [name, times.sort((a, b) => a - b)[times.length >> 1]]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

export function ratio(name: string, ms: number, baselineMs: number, target?: Figure["target"]): Figure {
  return {
    name,
    value: ms / baselineMs,
    unit: "×",
    target,
    detail: `${ms.toFixed(0)} ms / ${baselineMs.toFixed(0)} ms`,
  };
}

/** The peak resident memory of a job that runs in Node. */
export function peakMemory(name: string, job: Job, atMost: number): Figure {
  const value = megabytesIn(execute({ ...job, argv: withMemoryProbe(job.argv) }));
  return { name, value, unit: "MB", target: { atMost }, detail: "peak resident size" };
}

/** Has a Node program say its peak resident size on stderr, for `megabytesIn`. */
export function withMemoryProbe([node, ...args]: Job["argv"]): Job["argv"] {
  const probe = 'data:text/javascript,process.on("exit",()=>console.error("maxRSS",process.resourceUsage().maxRSS))';
  return [node, "--import", probe, ...args];
}

export function megabytesIn(stderr: string): number {
  return (Math.max(...[...stderr.matchAll(/^maxRSS (\d+)$/gm)].map((match) => Number(match[1]))) * 1024) / 1e6;
}

// Loading extra certificates can triple Node's own start, which would flatter every ratio to it.
delete process.env.NODE_EXTRA_CA_CERTS;

function execute({ argv: [program, ...args], cwd, input = "", exitCode = 0 }: Job): string {
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 600_000,
  });
  if (status !== exitCode)
    throw new Error(`${program} ${args.join(" ")} exited ${status}: ${error?.message ?? stderr}`);
  return stderr;
}
