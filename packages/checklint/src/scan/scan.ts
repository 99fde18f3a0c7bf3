import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CannotGrade, exclusionTest, isDirectory, loadSettings, readText } from "@jig/core/internal";
import type { ScanOptions, ScanReport } from "../types.ts";
import { fileLinter } from "./file.ts";
import { readIfLabelled } from "./read.ts";
import { Tally } from "./tally.ts";
import { walk } from "./walk.ts";

export async function scanFolder(folder: string, options: ScanOptions): Promise<ScanReport> {
  const root = requireFolder(folder);
  const { isExcluded = await exclusionTest(await loadSettings(root), root) } = options;
  const linter = await fileLinter(root, options);
  const tally = new Tally(options.also);

  for (const found of walk(root, isExcluded)) {
    const file = found.path;
    let text: string | undefined;
    try {
      if (found.kind === "unreadable") throw found.error;
      if (found.kind === "file") text = (linter.isSource(file) ? readText : readIfLabelled)(`${root}/${file}`, file);
    } catch (error) {
      tally.addUnreadable(file, error);
      continue;
    }
    if (text === undefined) tally.addSkipped();
    else tally.add(text ? linter.lint(file, text) : undefined);
  }
  return tally.report();
}

export function requireFolder(folder: string): string {
  const root = resolve(folder);
  if (isDirectory(root)) return root;
  const reason = existsSync(root) ? "it is not a folder" : "no such folder";
  throw new CannotGrade("UNREADABLE", `cannot scan ${folder}: ${reason}`, "Check the path.", folder);
}
