// The steps that turn a clone into a working jig. They use nothing but Node, since they run before any install.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const STEP_TIMEOUT_MS = 15 * 60_000;
const QUIET = ["--loglevel=error", "--no-fund", "--no-audit"];

/** Installs the locked dependencies, unless they are all there. */
export function install() {
  if (isInstalled()) return;
  console.error("jig: installing dependencies");
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down in the environment.
  const args = ["ci", "--global=false", "--dry-run=false", "--include=dev", "--ignore-scripts", ...QUIET];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) run("npm ci", process.execPath, [npm, ...args, "--prefix", ROOT]);
  else run("npm ci", "npm", [...args, "--prefix", "."], process.platform === "win32");
}

/** Bundles every command and library. */
export function build() {
  run("the build", process.execPath, [join(ROOT, "scripts", "build.js")]);
}

/** Writes the libraries' type declarations. */
export function buildTypes() {
  run("the build of the types", process.execPath, [join(ROOT, "scripts", "build-types.js")]);
}

function isInstalled() {
  const record = join(ROOT, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf(join(ROOT, "package-lock.json"))).every(
    ([path, { version, optional, devOptional }]) =>
      !path.includes("node_modules") ||
      optional ||
      devOptional ||
      (path in installed && installed[path]?.version === version),
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function packagesOf(lockFile) {
  return JSON.parse(readFileSync(lockFile, "utf8")).packages;
}

/**
 * All output goes to stderr, and stdin is left alone: both may belong to a pipe between two of our commands.
 * @param {string} name @param {string} program @param {string[]} args
 */
function run(name, program, args, shell = false) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    shell,
    stdio: ["ignore", 2, 2],
    timeout: STEP_TIMEOUT_MS,
  });
  if (status !== 0) throw new Error(`${name} failed${error ? ` (${error.message})` : ""}`);
}
