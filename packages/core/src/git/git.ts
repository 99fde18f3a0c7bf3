import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade } from "../errors.ts";
import { findUpward } from "../files/paths.ts";
import { describeEnding, runProcess, type RunResult } from "../process/run.ts";
import { truncate } from "../text/text.ts";

export interface GitOptions {
  /** Added to our own environment. */
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
  /** For a search, such as `check-ignore`, whose exit 1 is no failure. */
  mayFindNothing?: boolean;
}

const TIMEOUT_MS = 300_000;

/** The top of the work tree that holds `folder`. Starts no process. */
export function findGitRoot(folder: string): string | undefined {
  return findUpward(folder, (candidate) => existsSync(join(candidate, ".git")));
}

/** Git's output as bytes. Any failure is a CannotGrade with git's own reason. */
export async function gitBytes(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const result = await run(cwd, args, options);
  if (result.kind === "exited" && result.code <= (options.mayFindNothing ? 1 : 0)) return result.stdout;
  throw failure(args, result);
}

/** Git's output as text, without its last newline. */
export async function git(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<string> {
  return asText(await gitBytes(cwd, args, options));
}

/** The fields of a `-z` listing. */
export async function gitList(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<string[]> {
  return (await gitBytes(cwd, args, options)).toString().split("\0").filter(Boolean);
}

/** As `git`, for a question that git answers with its exit code: a non-zero one gives undefined. */
export async function tryGit(
  cwd: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<string | undefined> {
  const result = await run(cwd, args, options);
  if (result.kind !== "exited") throw failure(args, result);
  return result.code === 0 ? asText(result.stdout) : undefined;
}

function run(cwd: string, args: readonly string[], { env, input }: GitOptions): Promise<RunResult> {
  // A git hook sets these relative to the top of the work tree, where they would mislead git in any other folder.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_PREFIX, ...inherited } = process.env;
  return runProcess("git", ["-c", "core.quotePath=false", "-c", "core.fsmonitor=false", ...args], {
    cwd,
    input,
    timeoutMs: TIMEOUT_MS,
    env: { ...inherited, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C", ...env },
  });
}

function asText(output: Buffer): string {
  return output.toString().replace(/\r?\n$/, "");
}

function failure(args: readonly string[], result: RunResult): CannotGrade {
  const reason = truncate(result.stderr.toString().trim(), 300);
  const advice = result.kind === "not-started" ? "Install git." : "Check the repository with `git status`.";
  return new CannotGrade("GIT_FAILED", `git ${args[0]} ${describeEnding(result)}${reason && `: ${reason}`}`, advice);
}
