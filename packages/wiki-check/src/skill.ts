import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  CannotGrade,
  installRoot,
  isDirectory,
  isFile,
  relativePath,
  sha256,
  toLf,
  writeAtomic,
} from "@jig/core/internal";
import * as z from "zod/mini";
import { walk } from "./model/walk.ts";

const SKILL = "wiki-check";
/** In the copy: the hash of each file as we wrote it, which tells an earlier release's file from a user's. */
const RECORD = ".wiki-sync.json";
const RECORD_VERSION = 1;
const RECORD_SCHEMA = z.object({
  version: z.catch(z.number(), 0),
  files: z.catch(z.record(z.string(), z.string()), {}),
});

/** Paths from the project's root. */
export interface SkillCopy {
  written: string[];
  /** Files that differ from ours and were written or edited by the user. */
  kept: string[];
}

/** Copies our skill into a project's skills folder. It deletes nothing, and replaces only what it wrote itself. */
export function copySkill(root: string, skillsFolder: string = defaultFolder(root)): SkillCopy {
  const source = join(installRoot(), "skills", SKILL);
  if (!isDirectory(source)) throw new CannotGrade("BROKEN_INSTALL", `${source} is missing`, "Install jig again.");
  const destination = resolve(root, skillsFolder, SKILL);
  const before = readRecord(root, join(destination, RECORD));
  const hashes = { ...before };
  const copy: SkillCopy = { written: [], kept: [] };
  for (const path of walk(source).files.sort()) {
    const name = relativePath(source, path);
    const target = join(destination, name);
    const [ours, theirs] = [hashOf(path), hashOf(target)];
    if (theirs !== ours && theirs !== undefined && theirs !== before[name]) {
      copy.kept.push(relativePath(root, target));
      continue;
    }
    hashes[name] = ours;
    if (theirs === ours) continue;
    writeAtomic(target, readFileSync(path));
    copy.written.push(relativePath(root, target));
  }
  const isLinked = existsSync(destination) && lstatSync(destination).isSymbolicLink() && copy.written.length === 0;
  if (!isLinked && JSON.stringify(hashes) !== JSON.stringify(before)) {
    writeAtomic(join(destination, RECORD), `${JSON.stringify({ version: RECORD_VERSION, files: hashes }, null, 2)}\n`);
  }
  return copy;
}

function defaultFolder(root: string): string {
  return isDirectory(join(root, ".agents", "skills")) ? ".agents/skills" : ".claude/skills";
}

/** Line ends do not count, since git may change them. What is there but is no file equals nothing. */
function hashOf(path: string): string | undefined {
  if (isFile(path)) return sha256(toLf(readFileSync(path, "latin1")));
  return lstatSync(path, { throwIfNoEntry: false }) ? "not a file" : undefined;
}

function readRecord(root: string, path: string): Record<string, string | undefined> {
  let record;
  try {
    record = RECORD_SCHEMA.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    // Without a record every file that differs counts as the user's, which loses nothing.
    return {};
  }
  if (record.version <= RECORD_VERSION) return record.files;
  const file = relativePath(root, path);
  throw new CannotGrade("NEWER_FORMAT", `${file} was written by a newer jig`, "Update jig.", file);
}
