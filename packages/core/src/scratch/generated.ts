import { constants, copyFileSync, readdirSync, readlinkSync, symlinkSync, utimesSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { errorCode } from "../errors.ts";
import { hasOwnGit, submodulesOf } from "../files/other-checkouts.ts";
import { isInside } from "../files/paths.ts";
import { isCache, isVirtualEnvironment, NEVER_SOURCE } from "../files/skipped.ts";
import { entryAt, isRealFolder, makeRealFolder } from "../files/unlinked.ts";
import { gitList } from "../git/git.ts";

const LIMIT = { files: 50_000, bytes: 500 * 1024 * 1024 };

/** `vendor` is linked with the other dependencies. The rest would replay the work tree's results in the copy. */
const NOT_AN_INPUT = /^(vendor|\.(nx|turbo|cache|parcel-cache|tox|nox|eslintcache)|.*\.tsbuildinfo)$/;

/** Older than any source file, so that a build tool makes them again. A zip file can hold no date before 1980. */
const LONG_AGO = new Date("2000-01-01");

interface Input {
  path: string;
  files: string[];
  bytes: number;
}

/**
 * Copies what a build may need and no commit holds: ignored files, and the files of submodules. They are copied, not
 * linked, since a command may write to them. The smallest go first. Returns those that did not fit in the limit.
 */
export async function copyGenerated(original: string, copy: string): Promise<string[]> {
  const ignored = await gitList(original, [
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
  ]);
  const submodules = submodulesOf(original);
  const inputs = [...ignored.map((path) => path.replace(/\/$/, "")), ...submodules].map((path) => {
    const input: Input = { path, files: [], bytes: 0 };
    collect(original, path, input, submodules.has(path));
    return input;
  });
  const room = { ...LIMIT };
  const leftOut: string[] = [];
  for (const { path, files, bytes } of inputs.sort((a, b) => a.bytes - b.bytes)) {
    if (files.length > room.files || bytes > room.bytes) {
      leftOut.push(path);
      continue;
    }
    room.files -= files.length;
    room.bytes -= bytes;
    for (const file of files) copyUnlessPresent(file, original, copy);
  }
  return leftOut;
}

function collect(original: string, path: string, input: Input, isInSubmodule: boolean): void {
  const [source, name] = [join(original, path), basename(path)];
  const stats = entryAt(source);
  if (!stats || input.files.length > LIMIT.files || NEVER_SOURCE.has(name) || NOT_AN_INPUT.test(name)) return;
  if (isVirtualEnvironment(source)) return;
  if (stats.isFile() || stats.isSymbolicLink()) {
    input.files.push(path);
    input.bytes += stats.size;
  } else if (stats.isDirectory() && !isCache(source) && (isInSubmodule || !hasOwnGit(source))) {
    for (const inner of unlessUnreadable(() => readdirSync(source)) ?? []) {
      collect(original, join(path, inner), input, isInSubmodule);
    }
  }
}

function copyUnlessPresent(path: string, original: string, copy: string): void {
  const [source, target] = [join(original, path), join(copy, path)];
  if (entryAt(target) || !canHoldFolder(dirname(target), copy)) return;
  makeRealFolder(dirname(target), copy);
  unlessUnreadable(() => {
    if (entryAt(source)?.isSymbolicLink()) {
      const link = readlinkSync(source);
      return symlinkSync(
        isAbsolute(link) && isInside(original, link) ? join(copy, relative(original, link)) : link,
        target,
      );
    }
    copyFileSync(source, target, constants.COPYFILE_FICLONE);
    utimesSync(target, LONG_AGO, LONG_AGO);
  });
}

/** Whether a folder can be made without replacing a file or a link of the copy. */
function canHoldFolder(folder: string, copy: string): boolean {
  return entryAt(folder) ? isRealFolder(folder, copy) : canHoldFolder(dirname(folder), copy);
}

/** What we may not read, or what a running build has just removed, is no input of the project's tools either. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["EACCES", "ENOENT"].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}
