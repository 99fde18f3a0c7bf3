import { CannotGrade, describeEnding, runProcess, withoutModelKeys, type RunOptions } from "@jig/core/internal";
import type { Scope } from "../projects/scope.ts";
import { downloads, type Launch } from "./launchers.ts";
import { broke, reasonIn, type Ran } from "./output.ts";

/** What an analyzer is given: the files to look at, and its tool. */
export interface Job extends Scope {
  /** Set where `root` is in a copy of the base: the folder that it stands for. */
  copyOf?: string;
  /** The probes of this check, one of which may ride along with the linter. */
  probes: readonly string[];
  /** Runs the tool in `root`. Any ending but an exit with one of `exitCodes` is a CannotGrade. */
  run: (args: string[], exitCodes: number[] | "any", env?: NodeJS.ProcessEnv, other?: Elsewhere) => Promise<Ran>;
  /** Does some work once for all the jobs of this project. A copy of the base changes between runs, and shares none. */
  share: <T>(name: string, work: () => Promise<T>) => Promise<T>;
}

/** In place of the job's own folder or tool. */
interface Elsewhere {
  cwd?: string;
  launch?: Launch;
}

export interface Circumstances {
  signal?: AbortSignal;
  /** In place of our own environment. */
  env?: NodeJS.ProcessEnv;
  copyOf?: string;
}

/** What the jobs of one check share. */
export interface Runner {
  job: (launch: Launch, scope: Scope, circumstances?: Circumstances) => Job;
}

/** No tool may leave a cache in the project, colour its output or stop to ask. */
const QUIET_AND_TRACELESS = {
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  PYTHONDONTWRITEBYTECODE: "1",
  RUFF_NO_CACHE: "true",
  PIP_NO_INPUT: "1",
  GIT_TERMINAL_PROMPT: "0",
  npm_config_update_notifier: "false",
};

export function createRunner(probes: readonly string[]): Runner {
  const fetched = new Map<string, Promise<void>>();
  const shared = new Map<string, Promise<unknown>>();
  return {
    job: (own, scope, { signal, copyOf, env: inherited = process.env } = {}) => ({
      ...scope,
      copyOf,
      probes,
      share<T>(name: string, work: () => Promise<T>): Promise<T> {
        const key = `${name} ${scope.root}`;
        if (copyOf !== undefined || !shared.has(key)) shared.set(key, work());
        return shared.get(key) as Promise<T>;
      },
      async run(args, exitCodes, more, { cwd = scope.root, launch = own } = {}) {
        const env = { ...withoutModelKeys(inherited), ...QUIET_AND_TRACELESS, PWD: cwd, ...more };
        // The limit is the deadline of the whole check.
        const options = { cwd, env, signal, timeoutMs: Infinity };
        // Two launchers that fill one cache folder at the same moment can spoil it, so the first use goes ahead alone.
        const key = [launch.program, ...launch.args].join(" ");
        if (downloads(launch) && !fetched.has(key)) fetched.set(key, fetchTool(launch, options));
        await fetched.get(key);
        const ran = await execute(launch, args, options);
        if (exitCodes !== "any" && !exitCodes.includes(ran.code)) throw broke(ran);
        return ran;
      },
    }),
  };
}

async function fetchTool(launch: Launch, options: RunOptions): Promise<void> {
  const ran = await execute(launch, ["--version"], options);
  if (ran.code === 0) return;
  const cause = `${launch.label} could not fetch or start the tool: ${reasonIn(ran)}`;
  throw new CannotGrade("LINTER_NOT_STARTED", cause, "Check the network, or install the tool in the project.");
}

async function execute({ label, program, args: leading }: Launch, args: string[], options: RunOptions): Promise<Ran> {
  const result = await runProcess(program, [...leading, ...args], options);
  if (result.kind === "exited") {
    return { label, code: result.code, stdout: result.stdout.toString(), stderr: result.stderr.toString() };
  }
  const cause = `${label} ${describeEnding(result)}`;
  if (result.kind === "timed-out") throw new CannotGrade("TIMEOUT", cause, "Allow more with --timeout SECONDS.");
  if (result.kind === "not-started") throw new CannotGrade("LINTER_NOT_STARTED", cause, "Install it again.");
  throw new CannotGrade("LINTER_BROKE", cause, "Run it by itself to see why.");
}
