import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { readText } from "./read.ts";

interface IgnoreFile {
  prefix: string;
  rules: Ignore;
}

/** Lists files where git cannot: .gitignore files hold, and virtual environments and the `skipped` names are left out. */
export function listByWalking(root: string, skipped: ReadonlySet<string>): string[] {
  const files: string[] = [];
  const walk = (prefix: string, inherited: IgnoreFile[]): void => {
    const folder = join(root, prefix);
    if (prefix !== "" && existsSync(join(folder, "pyvenv.cfg"))) return;
    const own = join(folder, ".gitignore");
    const ignoreFiles = existsSync(own)
      ? [{ prefix, rules: ignore({ ignorecase: false }).add(readText(own)) }, ...inherited]
      : inherited;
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

/** The nearest .gitignore that speaks of a path decides. */
function isIgnored(path: string, nearestFirst: IgnoreFile[]): boolean {
  for (const { prefix, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
