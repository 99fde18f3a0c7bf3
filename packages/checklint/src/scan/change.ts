import { join } from "node:path";
import {
  Checkout,
  decodeText,
  isFile,
  isInstalled,
  pathAtBase,
  readText,
  textOf,
  toLf,
  type Change,
} from "@jig/core/internal";
import { findPackage } from "../commands/package-json.ts";
import { withoutLineNumbers } from "../rules/multiple.ts";
import type { ScanReport } from "../types.ts";
import { fileLinter, type FileOptions } from "./file.ts";
import { withoutOld, type Version } from "./new-findings.ts";
import { readIfLabelled } from "./read.ts";
import { requireFolder } from "./scan.ts";
import { Tally } from "./tally.ts";

export async function scanSince(folder: string, ref: string, options: FileOptions): Promise<ScanReport> {
  const root = requireFolder(folder);
  return scanChange(root, await new Checkout(root).change(ref), options);
}

/** Scans the changed files below a folder, and keeps the findings that the base did not have. */
export async function scanChange(root: string, given: Change, options: FileOptions): Promise<ScanReport> {
  const change = given.checkout.root === root ? given : new Checkout(root).since(given.base);
  const { isExcluded = () => false } = options;
  const linter = await fileLinter(root, options);
  const tally = new Tally(options.also);

  const read = async (file: string): Promise<string | undefined> => {
    const path = join(root, file);
    if (isFile(path)) return (linter.isSource(file) ? readText : readIfLabelled)(path, file);
    // A sparse checkout leaves the file in git.
    const bytes = await change.checkout.read(file);
    const text = bytes && decodeText(bytes);
    return text && toLf(text);
  };

  const today: Version[] = [];
  for (const changed of await change.files()) {
    const file = changed.path;
    if (changed.kind === "deleted" || isInstalled(file)) continue;
    try {
      const text = isExcluded(file) ? undefined : await read(file);
      if (text === undefined) tally.addSkipped();
      else today.push({ pathAtBase: pathAtBase(changed), result: linter.lint(file, text) });
    } catch (error) {
      tally.addUnreadable(file, error);
    }
  }
  const isClean = today.every(({ result }) => result.findings.length + result.ungraded.length === 0);
  for (const result of withoutOld(today, isClean ? [] : await lintBase(root, change, options))) tally.add(result);
  const report = tally.report();
  return { ...report, findings: report.findings.map(withoutLineNumbers) };
}

/** The changed files as they were, each with the package scripts of that time. A finding may have moved out of any. */
async function lintBase(root: string, change: Change, options: FileOptions): Promise<Version[]> {
  const paths = (await change.files()).filter(({ kind }) => kind !== "added").map(pathAtBase);
  const contents = await change.readAtBase(paths.filter((path) => !isInstalled(path) && !options.isExcluded?.(path)));
  const manifests = [...contents].filter(([path]) => path.endsWith("package.json"));
  const texts = new Map(manifests.map(([path, bytes]) => [join(root, path), textOf(bytes)]));
  const linter = await fileLinter(root, { ...options, packages: (cwd, folder) => findPackage(cwd, folder, texts) });
  return [...contents].map(([path, bytes]) => ({ pathAtBase: path, result: linter.lint(path, textOf(bytes)) }));
}
