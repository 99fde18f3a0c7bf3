import { posix } from "node:path";
import { foldersOf, relativePath } from "@jig/core/internal";
import type { ToolFinding } from "../report.ts";

/** The part of a tree that one run of a tool answers for. Paths are relative to `root`, with `/`. */
export interface Scope {
  root: string;
  /** Its source files that git does not ignore. */
  sources: string[];
  /** All its files that git does not ignore. */
  files: string[];
  /** The files below `root` that are excluded, or that another project answers for. */
  others: string[];
  /** The folders of those projects, and of other checkouts. */
  nested: string[];
  owns: (file: string) => boolean;
}

/** `path` as seen from `folder`, if it lies below it. */
export function below(folder: string, path: string): string | undefined {
  if (folder === ".") return path === "." ? undefined : path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

/** The fewest paths that cover a scope and nothing else, for a tool that has no flag to leave files out. */
export function coveringPaths({ files, others }: Scope): string[] {
  if (others.length === 0) return ["."];
  const shared = new Set(others.flatMap(foldersOf));
  const paths = files.map((file) => foldersOf(file).find((folder) => !shared.has(folder)) ?? file);
  return [...new Set(paths)].map((path) => `./${path}`);
}

/** The findings that a scope answers for, with paths from the target, in which the scope is at `path`. */
export function ownFindings(scope: Scope, path: string, findings: ToolFinding[]): ToolFinding[] {
  const known = new Map<string, string | undefined>();
  const place = (file: string): string | undefined => {
    const own = relativePath(scope.root, file);
    return scope.owns(own) ? posix.join(path, own) : undefined;
  };
  return findings.flatMap((finding) => {
    if (finding.file === undefined) return [finding];
    if (!known.has(finding.file)) known.set(finding.file, place(finding.file));
    const file = known.get(finding.file);
    return file === undefined ? [] : [{ ...finding, file }];
  });
}
