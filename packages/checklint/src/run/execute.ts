import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { constants } from "node:os";
import { StringDecoder } from "node:string_decoder";
import {
  CannotGrade,
  describeEnding,
  firstFailure,
  printable,
  runProcess,
  TestWatcher,
  truncate,
  withShortTraces,
  withTemporaryFolder,
  type Ending,
} from "@jig/core/internal";
import { DEFAULT_TIMEOUT_MS } from "../options.ts";
import type { RunOptions } from "../types.ts";
import { findIdleTool } from "./idle.ts";
import { planLaunch } from "./launch.ts";

const TAIL = { characters: 2000, lines: 20, searched: 65_536 };

/** How shells, `env` and `timeout` complain of a program, before they exit 126 or 127. */
const COMPLAINT =
  /^.*(not found|No such file or directory|Permission denied|Is a directory|bad interpreter|cannot execute).*$/m;
const SHELL_COMPLAINT = /^bash: (line \d+: )?[^:]+: (command not found|No such file or directory|Permission denied)$/m;
/** The same from a shell or a wrapper that the line starts. The group is the program. */
const INNER_COMPLAINT =
  /^(?:\S*sh|env|xargs|timeout|find): (?:(?:line )?\d+: |failed to run command )?['‘]?([^:\s'’]+)['’]?: (?:(?:command )?not found|No such file or directory)$/gm;
const SEARCH_COMPLAINT = /^(\S*\/)?([ef]?grep|rg): .+: No such file or directory.*$/m;

export interface Outcome {
  exitCode: number;
  /** `exited 1`, `was ended by SIGSEGV` */
  ending: string;
  /** The last 64 KiB of stdout and stderr together. */
  output: string;
  /** For a command that failed: the first failure that a test runner reported, wherever in the output that was. */
  failure: string | undefined;
  /** What the test runner said, if it ran no test. */
  noTests: string | undefined;
  /** What another tool said, if it had nothing to work on and no test ran either. */
  noInput: string | undefined;
}

/** Runs a clean line to its end. Where it does not start or does not end, there is no verdict, and this throws. */
export function execute(command: string, options: RunOptions): Promise<Outcome> {
  return withTemporaryFolder((folder) => executeWith(command, options, join(folder, "not-found")));
}

async function executeWith(command: string, options: RunOptions, notFound: string): Promise<Outcome> {
  const { cwd = process.cwd(), timeoutMs = DEFAULT_TIMEOUT_MS, shell = false } = options;
  const { argv, env, inverts, hidesStatus, hasNegation } = planLaunch(command, shell, cwd, options.env ?? process.env);
  const [program = "", ...args] = argv;
  const watcher = new TestWatcher();
  const decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
  let kept = "";
  let failure: string | undefined;
  const onOutput = (chunk: Buffer, stream: "stdout" | "stderr"): void => {
    const text = decoders[stream].write(chunk);
    watcher.add(text, stream);
    kept += text;
    if (kept.length < 2 * TAIL.searched) return;
    // A failure that starts in the part that is kept may not have been printed whole yet.
    failure ??= firstFailure(readable(kept.slice(0, -TAIL.searched))) && firstFailure(readable(kept));
    kept = kept.slice(-TAIL.searched);
  };
  const result = await runProcess(program, args, {
    cwd,
    env: { ...env, JIG_NOT_FOUND: notFound },
    timeoutMs,
    tailBytes: 1,
    onOutput,
  });
  const output = readable(kept.slice(-TAIL.searched));

  const code = exitCodeOf(result, command, program);
  const complaint = (code === 126 || code === 127 ? COMPLAINT : hidesStatus ? SHELL_COMPLAINT : undefined)?.exec(
    output,
  );
  if (complaint) throw notStarted(`${quote(command)} could not start: ${truncate(complaint[0].trim(), 300)}`);
  const isPass = (code === 0) !== inverts;
  const missing = isPass ? missingProgram(command, output, notFound, hidesStatus ? cwd : undefined) : undefined;
  if (missing) throw notStarted(`${quote(command)} could not start: ${truncate(missing, 200)} was not found`);
  const unsearched = hasNegation ? SEARCH_COMPLAINT.exec(output) : null;
  if (unsearched) {
    const cause = `${quote(command)} could not search: ${truncate(unsearched[0], 300)}`;
    throw new CannotGrade("NOT_STARTED", cause, "Check the path: after `!`, that error would be a pass.");
  }
  const isInverted = inverts && result.kind === "exited";
  const exitCode = isInverted ? Number(code === 0) : code;
  return {
    exitCode,
    ending: isInverted ? `exited ${exitCode}` : describeEnding(result),
    output,
    failure: exitCode === 0 ? undefined : (failure ?? firstFailure(readable(kept))),
    noTests: watcher.finish(),
    noInput: watcher.sawTests ? undefined : findIdleTool(output, command),
  };
}

function readable(output: string): string {
  return printable(output.replace(/\r(?!\n)/g, "\n"));
}

/** A program of the line that is not there, though the line passed. `cwd` is for one that is named by its path. */
function missingProgram(command: string, output: string, notFound: string, cwd?: string): string | undefined {
  if (existsSync(notFound)) return readFileSync(notFound, "utf8").split("\n")[0];
  const words = command.split(/[\s;&|()`"']+/);
  const named = [...output.matchAll(INNER_COMPLAINT)].map(([, name = ""]) => name).find((name) => words.includes(name));
  if (named !== undefined || cwd === undefined || words.some((word) => /^(cd|pushd|if|rm|mv)$/.test(word)))
    return named;
  return command.match(/(?<=(^|[!(`|])\s*)\.\/[\w./-]+(?=[\s)`]|$)/g)?.find((path) => !existsSync(resolve(cwd, path)));
}

/** The end of a command's output, short enough for a message. */
export function tailOf(output: string): string {
  return withShortTraces(output)
    .trimEnd()
    .slice(-TAIL.characters)
    .split("\n")
    .slice(-TAIL.lines)
    .join("\n")
    .replace(/^\n+/, "");
}

export function quote(command: string): string {
  return `\`${truncate(command, 200)}\``;
}

function exitCodeOf(ending: Ending, command: string, program: string): number {
  if (ending.kind === "exited") return ending.code;
  if (ending.kind === "signalled") return 128 + (constants.signals[ending.signal as NodeJS.Signals] ?? 0);
  if (ending.kind === "not-started") throw notStarted(`${quote(program)} ${describeEnding(ending)}`, program);
  const advice =
    "Allow it more time with --timeout SECONDS, or see whether it waits for something, as a watch mode does.";
  throw new CannotGrade("TIMEOUT", `${quote(command)} ${describeEnding(ending)}`, advice);
}

function notStarted(cause: string, program = ""): CannotGrade {
  const isBuiltin = ["cd", "command", "type", "source", ".", "eval", "exec", "hash"].includes(program);
  const advice = isBuiltin ? "It is part of a shell: use --shell." : "Install it, or check its path and permissions.";
  return new CannotGrade("NOT_STARTED", cause, advice);
}
