import { copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { findGitRoot, isInside, isMapping } from "@jig/core/internal";
import { parseToml, peek } from "../projects/peek.ts";
import { foldersUpward } from "../projects/upward.ts";

export function isWorkspace(folder: string): boolean {
  return workspaceTable(folder) !== undefined;
}

/** Cargo refuses a crate below a workspace unless it is a member, is excluded, or is a workspace itself. */
export function isInWorkspace(workspace: string, crate: string): boolean {
  const table = workspaceTable(workspace);
  if (table === undefined || isWorkspace(crate)) return false;
  const excluded: unknown[] = Array.isArray(table.exclude) ? table.exclude : [];
  return !excluded.some((path) => typeof path === "string" && isInside(join(workspace, path), crate));
}

/** The folder that holds a crate's Cargo.lock, and from which Cargo gives paths. */
export function workspaceOf(crate: string): string {
  return foldersUpward(crate).find((folder) => isInWorkspace(folder, crate)) ?? crate;
}

/**
 * Cargo writes Cargo.lock beside the workspace's manifest, and has no stable flag to put it elsewhere. So it is shown a
 * tree of links in `folder`, in which only that file is its own. Returns the workspace's place there.
 */
export function mirrorWorkspace(workspace: string, folder: string): string {
  // The folders around it come too, for dependencies such as `path = "../shared"`.
  let from = findGitRoot(workspace) ?? dirname(workspace);
  let to = folder;
  for (const step of relative(from, workspace).split(sep).filter(Boolean)) {
    linkEntries(from, to, step);
    [from, to] = [join(from, step), join(to, step)];
    mkdirSync(to);
  }
  linkEntries(from, to, "Cargo.lock");
  if (existsSync(join(from, "Cargo.lock"))) copyFileSync(join(from, "Cargo.lock"), join(to, "Cargo.lock"));
  return to;
}

function linkEntries(from: string, to: string, except: string): void {
  for (const name of readdirSync(from)) if (name !== except) symlinkSync(join(from, name), join(to, name));
}

function workspaceTable(folder: string): Record<string, unknown> | undefined {
  const table = parseToml(peek(join(folder, "Cargo.toml")))?.workspace;
  return isMapping(table) ? table : undefined;
}
