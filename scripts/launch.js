// What a launcher in bin/ does when its bundle does not load. A plain clone is built; anything else is an exit 2.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./paths.js";

/** @param {string} command @param {string} packageName @param {unknown} loadError */
export async function recover(command, packageName, loadError) {
  // A hook must answer at once, and its exit 2 would block the agent.
  if (command === "jig" && process.argv[2] === "hook") return;
  const bundle = join(ROOT, "dist", packageName, "bin.js");
  const hasSource = existsSync(join(ROOT, "packages"));
  try {
    if (!hasSource && !existsSync(bundle)) throw new Error("jig was installed without being built");
    if (!hasSource || (existsSync(bundle) && !isNotFound(loadError, bundle))) throw loadError;
    const { buildOnce } = await import("./first-use.js");
    await buildOnce(bundle);
    await import(`${pathToFileURL(bundle).href}?built`);
  } catch (error) {
    fail(command, error, hasSource ? `Run \`npm ci\` in ${ROOT}.` : "Install it again, without --ignore-scripts.");
  }
}

/**
 * The other end of a pipe may have built the bundle since we looked for it.
 * @param {unknown} error @param {string} bundle
 */
function isNotFound(error, bundle) {
  return error instanceof Error && error.message.startsWith(`Cannot find module '${bundle}'`);
}

/** @param {string} tool @param {unknown} error @param {string} advice */
function fail(tool, error, advice) {
  const cause = error instanceof Error ? error.message : String(error);
  if (/(^| )--(json|format[ =]json)( |$)/.test(process.argv.slice(2).join(" "))) {
    const ungraded = [{ code: "BROKEN_INSTALL", cause, advice }];
    console.log(JSON.stringify({ schema: 1, tool, status: "ungraded", checked: {}, findings: [], ungraded }));
  }
  console.error(`${tool}: could not grade — ${cause}. ${advice}`);
  if (process.env.JIG_DEBUG === "1") console.error(error);
  process.exitCode = 2;
}
