import { posix } from "node:path";
import { firstFailure, TestWatcher, withShortTraces } from "@jig/core/internal";
import { COMMAND_FILE } from "../changed/roles.ts";
import { readManifest } from "../projects/manifests.ts";
import { stepsOf } from "../projects/scripts.ts";
import type { Tree } from "../projects/tree.ts";
import { ownCommand } from "./command-words.ts";
import { ECOSYSTEMS } from "./index.ts";
import type { Runner } from "./runner.ts";

const LINES = { searched: 2000, shown: 5 };

/** The runner that a command starts, by itself or through a package script. */
export function runnerOfCommand(words: string[], tree: Tree, path: string): Runner | undefined {
  const { scripts } = readManifest(tree.read(posix.join(path, "package.json")));
  const line = stepsOf({ ...scripts, [COMMAND_FILE]: words.join(" ") }, COMMAND_FILE).join("\n");
  return ECOSYSTEMS.flatMap(({ runners }) => runners).find(({ mention }) => mention.test(line));
}

/**
 * For a runner that we do not know, the whole run is one test: exit 0 passes, exit 1 fails, and any other is no verdict.
 * Nor is an exit 0 after the output said that no test ran.
 */
export function commandRunner([program = ""]: string[]): Runner {
  return {
    name: posix.basename(program),
    mention: /$^/,
    plan(job) {
      const last: string[] = [];
      const watcher = new TestWatcher();
      const file = posix.join(job.project.path, COMMAND_FILE);
      return {
        argv: ownCommand(job) ?? [],
        onLine(line) {
          watcher.add(`${line}\n`, "output");
          if (last.push(line) > LINES.searched) last.shift();
        },
        collect(code) {
          const status = code === 1 ? "failed" : code === 0 && watcher.finish() === undefined ? "passed" : undefined;
          return { results: status ? [{ file, titles: [], status, message: whatFailed(last.join("\n")) }] : [] };
        },
      };
    },
  };
}

function whatFailed(output: string): string {
  const lines = withShortTraces(output)
    .split("\n")
    .filter((line) => line.trim() !== "");
  return firstFailure(output) ?? lines.slice(-LINES.shown).join("\n");
}
