import { CannotGrade } from "@jig/core/internal";
import type { PackageFinder } from "../commands/package-json.ts";
import type { FileResult } from "../scan/result.ts";
import type { SourceKind } from "../types.ts";

export interface Scan {
  /** The scanned folder. */
  root: string;
  /** The top of its project. */
  cwd: string;
  packages: PackageFinder;
}

export interface SourceFile extends Scan {
  /** Relative to `root`. */
  file: string;
  /** Absolute, with `/`. */
  path: string;
  text: string;
}

/** A kind of file that holds commands. */
export interface Source {
  kind: SourceKind;
  /** Gets the file's absolute path, and the scanned folder. */
  matches: (path: string, root: string) => boolean;
  lint: (file: SourceFile) => FileResult;
}

export function malformed(file: string, fault: string): CannotGrade {
  const advice = "Fix it, or list it under `exclude` in .jig/config.yaml.";
  return new CannotGrade("UNREADABLE", `cannot read ${file}: ${fault}`, advice, file);
}

/** Counts from 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
