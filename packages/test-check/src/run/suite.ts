import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import {
  CannotGrade,
  describeEnding,
  oneLine,
  printable,
  runProcess,
  truncate,
  withoutModelKeys,
  withTemporaryFolder,
  type Ending,
} from "@jig/core/internal";
import { isWithin } from "../projects/tree.ts";
import { selectorOf } from "../report.ts";
import type { Collected, CompileError, Covered, Job, TestResult } from "../runners/runner.ts";

export type SuiteRequest = Omit<Job, "folder" | "env" | "crashed"> & {
  timeoutMs: number;
  /** A second limit, which leaves out the time that the runner takes to compile. */
  testsMs?: number;
  /** Turns an environment into a copy's. */
  inCopy?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
};

export interface Suite {
  results: TestResult[];
  compileErrors: CompileError[];
  covered?: Covered[];
  /** How the command ended, with the last lines that it printed. */
  ending: string;
  exitCode: number | undefined;
  /** The end of what it printed. */
  output: string;
  durationMs: number;
}

/** No run may watch, ask, write a snapshot or a cache into the tree, or sync a dependency. */
const QUIET_AND_TRACELESS = {
  CI: "true",
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  NODE_TEST_CONTEXT: undefined,
  UPDATE_SNAPSHOT: undefined,
  PYTHONDONTWRITEBYTECODE: "1",
  UV_NO_SYNC: "1",
  GIT_TERMINAL_PROMPT: "0",
  npm_config_update_notifier: "false",
  npm_config_verify_deps_before_run: "false",
  pnpm_config_verify_deps_before_run: "false",
  COREPACK_ENABLE_AUTO_PIN: "0",
};

const LONGEST_LINE = 64 * 1024;
const KEPT_OUTPUT = 16 * 1024;
const MOST_ROUNDS = 10;

/** Runs a project's tests, and gives each one's result. A run that does not start or does not end is a CannotGrade. */
export async function runSuite(request: SuiteRequest): Promise<Suite> {
  let suite = await runOnce(request, []);
  const crashed: TestResult[] = [];
  for (let round = 1; request.project.runner.canResume && !request.stopsEarly && round < MOST_ROUNDS; round++) {
    const latest = suite.results.filter(
      (one) => one.kind === "crash" && one.titles.length > 0 && !crashed.includes(one),
    );
    if (latest.length === 0) break;
    crashed.push(...latest);
    const next = await runOnce({ ...request, files: latest.map(({ file }) => file) }, crashed);
    const known = new Set(suite.results.map(idOf));
    suite = { ...suite, results: [...suite.results, ...next.results.filter((one) => !known.has(idOf(one)))] };
  }
  return suite;
}

export function idOf({ file, titles }: Pick<TestResult, "file" | "titles">): string {
  return selectorOf({ file, name: titles.join(/\.(py|rs)$/.test(file) ? "::" : file.endsWith(".go") ? "/" : " > ") });
}

function runOnce(request: SuiteRequest, crashed: TestResult[]): Promise<Suite> {
  const { project, tree, timeoutMs, inCopy = withoutModelKeys } = request;
  const cwd = join(tree.top, project.path);
  return withTemporaryFolder(async (folder) => {
    const env = { ...inCopy(process.env), ...QUIET_AND_TRACELESS, PWD: cwd };
    const plan = await project.runner.plan({ ...request, folder, env, crashed });
    const [program = "", ...args] = plan.argv;
    const started = performance.now();
    const limit = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const startTimer = (): void => {
      if (request.testsMs !== undefined && (plan.hasBegun?.() ?? true))
        timer ??= setTimeout(() => limit.abort(), request.testsMs).unref();
    };
    startTimer();
    const lines = plan.onLine && lineSplitter((line) => (plan.onLine?.(line), startTimer()));
    const ran = await runProcess(program, args, {
      cwd,
      env: { ...env, ...plan.env },
      timeoutMs,
      tailBytes: KEPT_OUTPUT,
      onOutput: lines,
      signal: limit.signal,
    });
    clearTimeout(timer);
    for (const stream of ["stdout", "stderr"] as const) lines?.(Buffer.from("\n"), stream);
    const exitCode = ran.kind === "exited" ? ran.code : undefined;
    const collected = plan.collect(exitCode);
    const isLate = ran.kind === "aborted" && limit.signal.aborted;
    refuseUnfinished(
      isLate ? { kind: "timed-out", timeoutMs: request.testsMs ?? 0 } : ran,
      collected,
      request,
      program,
    );
    const output = printable(`${ran.stdout}\n${ran.stderr}`);
    const ending = `${describeEnding(ran)}${lastWords(output)}`;
    const results = withFailureOfRun(collected, exitCode, ending, request).filter(
      ({ file }) => !project.nested.some((inner) => isWithin(inner, file)),
    );
    return {
      results,
      compileErrors: collected.compileErrors ?? [],
      covered: collected.covered,
      ending,
      exitCode,
      output,
      durationMs: performance.now() - started,
    };
  });
}

function refuseUnfinished(ending: Ending, { running }: Collected, { project }: SuiteRequest, program: string): void {
  if (ending.kind === "not-started") {
    throw new CannotGrade("NOT_STARTED", `${program} ${describeEnding(ending)}`, "Install the project's dependencies.");
  }
  if (ending.kind !== "timed-out") return;
  const cause = `${project.runner.name} ${describeEnding(ending)}${running ? `, in ${idOf(running)}` : ""}`;
  throw new CannotGrade("TIMEOUT", cause, "Fix the test that hangs, or raise tests.timeout in .jig/config.yaml.");
}

/** A run that ended early, or that failed with no failing test, has a failure of its own. */
function withFailureOfRun(
  { results, running, isCutShort }: Collected,
  exitCode: number | undefined,
  ending: string,
  { project, files, name }: SuiteRequest,
): TestResult[] {
  const whole = { file: project.path, titles: [] };
  if (isCutShort && (running || results.length > 0)) {
    return [
      ...results,
      {
        ...(running ?? whole),
        status: "failed",
        kind: "crash",
        message: `The runner ended before its last test: it ${ending}`,
      },
    ];
  }
  // A part of the suite need not reach a coverage threshold.
  const isExcused = exitCode === 0 || ((files ?? name) !== undefined && exitCode !== undefined);
  if (
    isExcused ||
    !results.some(({ status }) => status === "passed") ||
    results.some(({ status }) => status === "failed")
  )
    return results;
  return [
    ...results,
    { ...whole, status: "failed", kind: "command", message: `No test failed, and the command ${ending}` },
  ];
}

/** The lines that most likely say why a command failed. */
function lastWords(output: string): string {
  const lines = output
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line) && !/^(at |> |npm (error|ERR!|warn)|Node\.js v|\{"|ELIFECYCLE)/.test(line));
  const error = lines.findLast((line) => /^(E +)?\w*Error\b|^error\b|\bERROR\b|not found|No module named/i.test(line));
  const words = truncate(oneLine(error ?? lines.slice(-2).join("\n")), 300);
  return words && ` (${words})`;
}

/** Keeps no more than the start of one line for each stream, however much is printed. */
function lineSplitter(onLine: (line: string) => void): (chunk: Buffer, stream: "stdout" | "stderr") => void {
  const streams = {
    stdout: { decoder: new StringDecoder(), rest: "" },
    stderr: { decoder: new StringDecoder(), rest: "" },
  };
  return (chunk, name) => {
    const stream = streams[name];
    const [first = "", ...others] = stream.decoder.write(chunk).split("\n");
    const lines = [stream.rest.length < LONGEST_LINE ? stream.rest + first : stream.rest, ...others];
    stream.rest = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  };
}
