import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { hasOwnGit } from "./other-checkouts.ts";
import { readText } from "./read.ts";
import { isVirtualEnvironment } from "./skipped.ts";

interface IgnoreFile {
  prefix: string;
  rules: Ignore;
}

/** Lists files where git cannot: .gitignore files hold, and virtual environments, other checkouts and the `skipped` names are left out. */
export function listByWalking(root: string, skipped: ReadonlySet<string>): string[] {
  const files: string[] = [];
  const walk = (prefix: string, inherited: IgnoreFile[]): void => {
    const folder = join(root, prefix);
    if (prefix !== "" && (isVirtualEnvironment(folder) || hasOwnGit(folder))) return;
    const ignoreFiles = withOwnRules(root, prefix, inherited);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = prefix + entry.name + (entry.isDirectory() ? "/" : "");
      if (skipped.has(entry.name) || isIgnored(path, ignoreFiles)) continue;
      if (entry.isDirectory()) walk(path, ignoreFiles);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
    }
  };
  walk("", []);
  return files;
}

/** Whether the .gitignore files on the way to a path cover it. It need not exist; a folder ends with `/`. */
export function isIgnoredByFiles(root: string, path: string): boolean {
  let [prefix, ignoreFiles] = ["", [] as IgnoreFile[]];
  for (const part of path.split(/(?<=\/)/)) {
    ignoreFiles = withOwnRules(root, prefix, ignoreFiles);
    prefix += part;
    if (isIgnored(prefix, ignoreFiles)) return true;
  }
  return false;
}

function withOwnRules(root: string, prefix: string, inherited: IgnoreFile[]): IgnoreFile[] {
  const own = join(root, prefix, ".gitignore");
  if (!existsSync(own)) return inherited;
  return [{ prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(readText(own)) }, ...inherited];
}

/** The nearest .gitignore that speaks of a path decides. */
function isIgnored(path: string, nearestFirst: IgnoreFile[]): boolean {
  for (const { prefix, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
