import { resolve } from "node:path";
import {
  createReport,
  misuse,
  oneLine,
  parseArguments,
  positiveNumber,
  present,
  showProgress,
  suggest,
  type Output,
} from "@jig/core/internal";
import { TOOL } from "../report.ts";
import { testView } from "../view.ts";

const TEXT = { type: "string" } as const;

/** Each loads only what it needs. */
const COMMANDS: Record<string, (args: string[]) => Promise<Output>> = { detect, run, diff, prove };

const onProgress = (step: string): void => showProgress(`${TOOL}: ${step}`);

export async function main([name, ...args]: string[]): Promise<Output> {
  if (name === undefined || name.startsWith("-"))
    throw misuse("no command was given", `Begin with one of: ${Object.keys(COMMANDS).join(", ")}.`);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command === undefined) throw misuse(`unknown command "${name}"`, suggest(name, Object.keys(COMMANDS)));
  return command(args);
}

async function detect(args: string[]): Promise<Output> {
  const { positionals, format } = parseArguments(TOOL, args, {});
  const projects = await (await import("../run/run.ts")).detectRunners(folderIn(positionals));
  const text = (): string =>
    projects.map(({ path, runner }) => oneLine(projects.length > 1 ? `[${path}] ${runner}` : runner)).join("\n");
  const report = { ...createReport(TOOL, { checked: { projects: projects.length } }), projects };
  return present(report, format, { text, summary: text });
}

async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments(TOOL, args, { "test-path": TEXT, test: TEXT, timeout: TEXT });
  if (flags.test === "" || flags["test-path"] === "")
    throw misuse("the selector is empty", "A selector is path::name.");
  const folder = folderIn(positionals);
  const options = {
    test: flags.test,
    testPath: flags["test-path"],
    timeoutSeconds: positiveNumber("--timeout", flags.timeout),
    onProgress,
  };
  const report = await (await import("../run/run.ts")).runTests(folder, options);
  return present(report, format, testView(report, resolve(folder)));
}

async function diff(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments(TOOL, args, { base: TEXT });
  const folder = folderIn(positionals);
  const report = await (await import("../diff/diff.ts")).diffTests(folder, { base: flags.base });
  return present(report, format, testView(report, resolve(folder)));
}

async function prove(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments(TOOL, args, {
    base: TEXT,
    timeout: TEXT,
    budget: TEXT,
    force: { type: "boolean" },
  });
  const folder = folderIn(positionals);
  const report = await (
    await import("../prove/prove.ts")
  ).proveChange(folder, {
    base: flags.base,
    timeoutSeconds: positiveNumber("--timeout", flags.timeout),
    budgetSeconds: flags.budget === "0" ? 0 : positiveNumber("--budget", flags.budget),
    force: flags.force,
    onProgress,
  });
  return present(report, format, testView(report, resolve(folder)));
}

function folderIn([folder = ".", ...more]: string[]): string {
  if (more.length > 0) throw misuse("more than one folder was given", "Name one; every project below it is checked.");
  return folder;
}
