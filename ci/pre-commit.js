#!/usr/bin/env node
// The entry of each hook in .pre-commit-hooks.yaml. It finds out what pre-commit was asked to check, and runs the tool on that.
//
//     pre-commit.js HOOK [the user's args…] [files…]
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

/**
 * `since` names the base, and `whole` asks for everything. `absent` holds the codes for "this project has nothing for me".
 * @type {Record<string, { command: string[], since?: string, whole?: string, absent: string[] }>}
 */
const HOOKS = {
  "code-health": {
    command: ["code-health", "check", "--no-advisory"],
    since: "--base",
    whole: "--no-base",
    absent: ["NO_ECOSYSTEM", "NO_FILES"],
  },
  checklint: { command: ["checklint", "--scan", "."], since: "--base", absent: [] },
  "wiki-check": { command: ["wiki", "check"], absent: ["NO_WIKI"] },
  "workflow-verify": { command: ["workflow", "verify"], since: "--base", absent: ["NO_SPECS"] },
};

const [id = "", ...words] = process.argv.slice(2);
try {
  process.exitCode = runHook();
} catch (error) {
  console.error(`${id || "jig"}: could not grade — ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}

function runHook() {
  const hook = Object.hasOwn(HOOKS, id) ? HOOKS[id] : undefined;
  if (hook === undefined) throw new Error(`there is no such hook. Name one of ${Object.keys(HOOKS).join(", ")}.`);
  const end = words.findLastIndex((word) => !isFile(word)) + 1;
  const [args, files] = [words.slice(0, end), words.slice(end)];
  const { base, isAll } = findScope(files);
  const namesBase = args.some((word) => /^--(no-)?base(=|$)/.test(word));
  const scope = base === undefined ? [hook.whole] : hook.since ? [hook.since, base] : [];
  const command = [...hook.command, ...(namesBase ? [] : scope), ...args].filter((word) => word !== undefined);

  const { status, stdout, stderr } = run(command);
  // Whoever asks for every file must hear that none was checked. A commit is not held up for that.
  const cause = status === 2 && !isAll ? whyAbsent(command, hook.absent) : undefined;
  process.stdout.write(cause === undefined ? stdout : `${id}: nothing to check: ${cause}\n`);
  if (cause === undefined) process.stderr.write(stderr);
  return cause === undefined ? (status ?? 2) : 0;
}

/** With no base, everything is checked. @param {string[]} files @returns {{ base?: string, isAll?: boolean }} */
function findScope(files) {
  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to = "HEAD", GIT_INDEX_FILE: commitsIndex } = process.env;
  if (from) {
    if (git("merge-base", "--is-ancestor", "--end-of-options", to, "HEAD") !== undefined) return { base: from };
    throw new Error(
      `the range ends at ${to}, which is not checked out. Check it out: the tools read the files on disk.`,
    );
  }
  if (git("rev-parse", "--verify", "--quiet", "HEAD") === undefined) return {};
  // In a merge, pre-commit also names files whose conflict was settled our way.
  if (commitsIndex && git("rev-parse", "--verify", "--quiet", "MERGE_HEAD")) return { base: "HEAD" };
  // Nothing tells a hook of --all-files, except that it gets files which are not staged, or every file outside a commit.
  const staged = new Set(git("diff", "--cached", "--name-only", "--no-renames", "-z")?.split("\0"));
  const isEveryFile = () =>
    files.length > 0 && git("ls-files", "-z")?.split("\0").filter(isFile).length === files.length;
  const isAll = files.some((file) => !staged.has(file)) || (!commitsIndex && isEveryFile());
  return isAll ? { isAll } : { base: "HEAD" };
}

/** @param {string[]} command @param {string[]} codes @returns {string | undefined} */
function whyAbsent(command, codes) {
  if (codes.length === 0) return undefined;
  const { stdout } = run([...command, "--json"]);
  /** @type {{ code: string, cause: string }[]} */
  const ungraded = stdout.startsWith("{") ? JSON.parse(stdout).ungraded : [];
  return ungraded.every(({ code }) => codes.includes(code)) ? ungraded[0]?.cause : undefined;
}

/** Each tool has a timeout of its own. @param {string[]} command */
function run([name = "", ...args]) {
  const launcher = join(import.meta.dirname, "..", "bin", name);
  const result = spawnSync(process.execPath, [launcher, ...args], { encoding: "utf8", maxBuffer: Infinity });
  if (result.error) throw result.error;
  return result;
}

/** Undefined where git says no. @param {string[]} args */
function git(...args) {
  const { error, status, stdout } = spawnSync("git", args, { encoding: "utf8", maxBuffer: Infinity, timeout: 120_000 });
  if (error) throw error;
  return status === 0 ? stdout : undefined;
}

/** @param {string} path */
function isFile(path) {
  return path !== "" && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}
