import { toUngraded } from "../errors.ts";
import { VERSION } from "../install.ts";
import { createReport } from "../report/report.ts";
import { requestedFormat } from "./arguments.ts";
import { present, type Output } from "./output.ts";
import { print, showProgress } from "./terminal.ts";

export interface Command {
  name: string;
  /** The text of `--help`. It gets the arguments, so that a subcommand can have its own. */
  help: (args: string[]) => string | Promise<string>;
  run: (args: string[]) => Output | Promise<Output>;
}

/** The one place that prints a command's result and sets its exit code. */
export async function runCli(command: Command, args: string[] = process.argv.slice(2)): Promise<void> {
  // Should the answer never come, Node would run out of work and exit 0.
  process.exitCode = 2;
  // Node exits 1 on a crash, which callers would read as findings.
  process.on("uncaughtException", (error) => {
    finish(failure(command.name, args, error));
    process.exit();
  });
  finish(await answer(command, args).catch((error: unknown) => failure(command.name, args, error)));
}

async function answer(command: Command, args: string[]): Promise<Output> {
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (flags.includes("--help") || flags.includes("-h")) return { stdout: await command.help(args), exitCode: 0 };
  if (flags.includes("--version")) return { stdout: `${command.name} ${VERSION}`, exitCode: 0 };
  return command.run(args);
}

function failure(name: string, args: string[], error: unknown): Output {
  const output = present(createReport(name, { ungraded: [toUngraded(error)] }), requestedFormat(args));
  const trace = process.env.JIG_DEBUG === "1" && error instanceof Error ? `\n${error.stack}` : "";
  return { ...output, stderr: output.stderr + trace };
}

function finish({ stdout, stderr, exitCode }: Output): void {
  showProgress("");
  process.exitCode = exitCode;
  print("stdout", stdout);
  print("stderr", stderr);
}
