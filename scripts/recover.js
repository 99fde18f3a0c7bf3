// What a launcher does when its command is not built, or does not load.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const isClone = existsSync(join(ROOT, "scripts", "build.js"));
const args = process.argv.slice(2);

/** @param {string} command @param {string} entry @param {() => void} start */
export async function buildAndStart(command, entry, start) {
  if (isHook(command)) return;
  try {
    if (!isClone) throw new Error("jig was installed without being built");
    const { buildOnce } = await import("./first-use.js");
    await buildOnce(entry);
    start();
  } catch (error) {
    giveUp(command, error);
  }
}

/** @param {string} tool @param {unknown} error */
export function giveUp(tool, error) {
  const cause = error instanceof Error ? error.message : String(error);
  const advice = isClone ? `Run \`npm ci\` in ${ROOT}.` : "Install it again, without --ignore-scripts.";
  if (/(^| )--(json|format[ =]json)( |$)/.test(args.join(" "))) {
    const ungraded = [{ code: "BROKEN_INSTALL", cause, advice }];
    console.log(JSON.stringify({ schema: 1, tool, status: "ungraded", checked: {}, findings: [], ungraded }));
  }
  console.error(`${tool}: could not grade — ${cause}. ${advice}`);
  if (process.env.JIG_DEBUG === "1") console.error(error);
  process.exitCode = isHook(tool) ? 1 : 2;
}

/**
 * A hook must answer at once, and its exit 2 would block the agent.
 * @param {string} command
 */
function isHook(command) {
  return command === "jig" && args[0] === "hook";
}
