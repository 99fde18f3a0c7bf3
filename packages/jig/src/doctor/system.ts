import { realpathSync } from "node:fs";
import { join } from "node:path";
import { findProgram, installRoot, VERSION } from "@jig/core/internal";
import { OTHER_COMMANDS } from "../other-commands.ts";
import { item, type Examiner, type Item } from "./item.ts";

export const system: Examiner = () => [
  item("system", "jig", `${VERSION} in ${installRoot()}, on Node ${process.versions.node}`, ""),
  item("system", "git", findProgram("git"), "Install git."),
  ...Object.keys(OTHER_COMMANDS).flatMap(shadowed),
];

/** A command of ours whose name leads to another program. */
function shadowed(name: string): Item[] {
  const onPath = findProgram(name);
  // On Windows, what is on PATH is always a shim.
  if (onPath === undefined || process.platform === "win32") return [];
  if (realpathSync(onPath) === realpathSync(join(installRoot(), "bin", name))) return [];
  return [item("system", name, false, `On PATH that name is ${onPath}. Type \`jig ${name}\` for this jig's.`)];
}
