import { existsSync } from "node:fs";
import { join } from "node:path";
import { findUpward } from "@jig/core/internal";
import { findPackage, type PackageFinder } from "../commands/package-json.ts";
import { findEntries } from "../entry/slices.ts";
import { lintChecks } from "../lint.ts";
import type { ScanOptions } from "../types.ts";
import { combine, markByText, result, type FileResult } from "./result.ts";

export interface FileOptions extends ScanOptions {
  skipsCheckLines?: boolean;
  packages?: PackageFinder;
}

/** Paths are relative to the scanned folder. */
export interface FileLinter {
  /** Whether a file holds commands of a kind that `also` names. */
  isSource: (file: string) => boolean;
  lint: (file: string, text: string) => FileResult;
}

export async function fileLinter(root: string, options: FileOptions): Promise<FileLinter> {
  const { shell, strict, cwd = projectOf(root), also = [], packages = findPackage, skipsCheckLines } = options;
  // The YAML parser loads only for a scan that asks for more than CHECK lines.
  const others =
    also.length > 0 ? (await import("../sources/index.ts")).sourceLinter(also, { root, cwd, packages }) : undefined;

  const lintEntries = (file: string, text: string): FileResult[] =>
    findEntries(text).map((checks) => {
      const { findings, ungraded } = lintChecks(checks, { shell, strict, cwd, file, packages });
      const commandAt = (line?: number): string | undefined => checks.find((check) => check.line === line)?.command;
      const marked = findings.map((finding) => markByText(finding, commandAt(finding.line)));
      return result({ commands: checks.length, findings: marked, ungraded });
    });

  return {
    isSource: (file) => others?.isSource(file) ?? false,
    lint: (file, text) =>
      combine([...(skipsCheckLines ? [] : lintEntries(file, text)), ...(others ? [others.lint(file, text)] : [])]),
  };
}

/** The lines of `docs/specs` are meant to run at the top of their project. */
function projectOf(folder: string): string {
  const isTop = (candidate: string): boolean =>
    ["package.json", ".git"].some((name) => existsSync(join(candidate, name)));
  return findUpward(folder, isTop) ?? folder;
}
