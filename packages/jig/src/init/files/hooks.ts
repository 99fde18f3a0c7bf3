import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, findGitRoot, isFile, messageOf, relativePath } from "@jig/core/internal";
import type { HookFile } from "../../hook/hosts/host.ts";
import type { PlannedFile, Planner } from "../file.ts";
import { registerHooks } from "../register-hooks.ts";

const NEEDS_PATH = "The hook runs `jig`, so that must be on the PATH that the agent's host starts with.";

export const hooks: Planner = ({ root, hosts, withHooks }) =>
  withHooks ? hosts.map((host) => planHookFile(root, host.hooks)) : [];

function planHookFile(root: string, file: HookFile): PlannedFile {
  const absolute = join((file.isAtTop && findGitRoot(root)) || root, file.path);
  const path = relativePath(root, absolute);
  try {
    const text = readExactly(absolute);
    const content = registerHooks(text, file);
    return { path, content, isExtension: content !== text, notes: [NEEDS_PATH, ...(file.note ? [file.note] : [])] };
  } catch (error) {
    const cause = `cannot add the hook to ${path}: ${messageOf(error)}`;
    throw new CannotGrade("UNREADABLE", cause, "Fix the file and run this again. Nothing was written.", path);
  }
}

/** With its BOM and line ends, since it will be written back. Empty where there is no file. */
function readExactly(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false }) === undefined) return "";
  if (!isFile(path)) throw new Error("it is not a file");
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new Error("it is not UTF-8");
  return bytes.toString();
}
