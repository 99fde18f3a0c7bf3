// The four runners for JavaScript. The project's own script starts each, and assets/node/preload.cjs has it report.
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { assetPath, findProgram, foldersOf, shellQuote } from "@jig/core/internal";
import { readManifest } from "../projects/manifests.ts";
import { stepsOf, wordsOf } from "../projects/scripts.ts";
import { ownCommand } from "./command-words.ts";
import { briefOf, collectReports } from "./events.ts";
import type { Job, Plan, Runner } from "./runner.ts";

const eachFile = (file: string): string => file;

export const vitest: Runner = {
  name: "vitest",
  mention: /\bvitest\b/,
  unitOf: eachFile,
  plan: (job) => plan(job, "vitest"),
};
export const jest: Runner = {
  name: "jest",
  mention: /\bjest\b|(react-scripts|craco) test/,
  unitOf: eachFile,
  plan: (job) => plan(job, "jest"),
};
export const mocha: Runner = { name: "mocha", mention: /\b_?mocha\b/, plan: (job) => plan(job, "mocha") };
export const nodeTest: Runner = {
  name: "node:test",
  mention: /\b(node|tsx)\b.* --test\b|\bborp\b/,
  unitOf: eachFile,
  plan: (job) => plan(job, "node --test"),
};

const LINTER =
  /\b(lint|eslint|prettier|standard|xo|biome|oxlint|tsd|tstyche|typecheck|knip|publint|attw)\b|\btsc\b.*--noEmit/;
const TAKES_VALUE =
  /^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/;
const LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "pnpm-workspace.yaml": "pnpm", "yarn.lock": "yarn" };

function plan(job: Job, bare: string): Plan {
  const { project, tree } = job;
  const steps = stepsOf(readManifest(tree.read(posix.join(project.path, "package.json"))).scripts, "test");
  const line = project.command?.join(" ") ?? "";
  const all = `${line}\n${steps.join("\n")}`;
  const nodeOptions = [
    `--require ${JSON.stringify(assetPath("test-check", "node", "preload.cjs"))}`,
    ...reporterOptions(job, all),
  ].join(" ");
  const bins = [".", ...foldersOf(`${project.path}/`)]
    .reverse()
    .map((one) => join(tree.top, one, "node_modules", ".bin"));
  const path = [...(all.includes("NODE_OPTIONS") ? [keepOptions(job, nodeOptions)] : []), ...bins, job.env.PATH];
  return {
    argv: ownCommand(job) ?? scriptCommand(job, steps, bare),
    env: {
      JIG_TESTS: JSON.stringify({ ...briefOf(job), nodeOptions }),
      NODE_OPTIONS: `${nodeOptions} ${job.env.NODE_OPTIONS ?? ""}`.trim(),
      PATH: path.join(delimiter),
    },
    collect: () => collectReports(job),
  };
}

function scriptCommand(job: Job, steps: string[], bare: string): string[] {
  const { project, tree, isLenient, env } = job;
  if (steps.length === 0 || /no test specified/.test(steps.join())) return wordsOf(withOwnFiles(bare, job));
  // An old test need not please today's linter or type checker, so in a copy no step stops the next.
  const last = steps.findLastIndex((step) => project.runner.mention.test(step));
  const isCheck = (step: string, index: number): boolean =>
    LINTER.test(step) || (last >= 0 && index > last && /^tsc\b/.test(step));
  const needed = steps.filter((step, index) => project.runner.mention.test(step) || !isCheck(step, index));
  if (isLenient) return ["sh", "-c", needed.map((step) => withOwnFiles(step, job)).join("\n")];
  const isAround = (name: string): boolean =>
    [".", ...foldersOf(`${project.path}/`)].some((one) => tree.files.includes(posix.join(one, name)));
  const manager = Object.entries(LOCK_FILES).find(
    ([name, program]) => isAround(name) && findProgram(program, env),
  )?.[1];
  return [manager ?? "npm", "run", "test"];
}

/** node:test starts a process even for a file that is not wanted, so a plain command of its own is given the wanted ones. */
function withOwnFiles(step: string, { files = [], areFilesKnown, project }: Job): string {
  const paths = files.map((file) => `./${posix.relative(project.path, file)}`);
  const isPlain = /^(node|tsx)( [^$`|&;<>()]*)? --test( [^$`|&;<>()]*)?$/.test(step);
  // Node 22 takes each path for a pattern.
  if (!areFilesKnown || !isPlain || paths.length === 0 || /[*?[\]{}()!]/.test(paths.join())) return step;
  const kept = wordsOf(step).filter(
    (word, index, all) => index === 0 || word.startsWith("-") || TAKES_VALUE.test(all[index - 1] ?? ""),
  );
  return [...kept, ...paths].map(shellQuote).join(" ");
}

/** node:test pairs each reporter with a destination, so one of the script's own that has none is given one. */
function reporterOptions({ project }: Job, commands: string): string[] {
  if (project.runner !== nodeTest && !nodeTest.mention.test(commands)) return [];
  const isUnpaired = /--test-reporter[ =]/.test(commands) && !commands.includes("--test-reporter-destination");
  const reporter = pathToFileURL(assetPath("test-check", "node", "reporter.cjs")).href;
  return [
    `--test-reporter=${reporter}`,
    ...Array<string>(isUnpaired ? 2 : 1).fill("--test-reporter-destination=stdout"),
  ];
}

/** For a script that sets NODE_OPTIONS itself: a folder with a `node` that puts ours back. */
function keepOptions({ folder, env }: Job, options: string): string {
  const script = [
    "#!/bin/sh",
    `ours=${shellQuote(options)}`,
    'case "$NODE_OPTIONS" in *"$ours"*) ;; *) export NODE_OPTIONS="$ours $NODE_OPTIONS" ;; esac',
    `exec ${shellQuote(findProgram("node", env) ?? process.execPath)} "$@"\n`,
  ];
  mkdirSync(join(folder, "bin"));
  writeFileSync(join(folder, "bin", "node"), script.join("\n"), { mode: 0o755 });
  return join(folder, "bin");
}
