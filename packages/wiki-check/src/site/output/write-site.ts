import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDirectory, onInterrupt, sha256 } from "@jig/core";
import { foldersAbove, MANIFEST, type SiteFiles } from "../files.ts";
import { formatManifest } from "./manifest.ts";
import { refusal, STAGING, surveyFolder } from "./survey.ts";

export interface WriteResult {
  /** The same for two sites with the same files. */
  digest: string;
  /** Files that look like part of a site and were left in the folder. */
  strays: string[];
}

/**
 * Brings a folder up to date with a site, wholly or not at all. With `alone`, a folder in which parts of another
 * site would remain is refused.
 */
export function writeSite(folder: string, files: SiteFiles, { alone = false } = {}): WriteResult {
  const written = [...files].map(([path, content]) => ({ path, digest: sha256(content) }));
  const { earlier, toWrite, toRemove, strays } = surveyFolder(folder, written);
  if (alone && strays.length > 0) {
    throw refusal(
      `${folder} holds ${strays[0]}, which may be internal and cannot be shown to come from a build`,
      "Build into an empty folder, and add files of your own afterwards.",
    );
  }
  const manifest = formatManifest(written);
  const result = { digest: sha256(manifest), strays };
  if (toWrite.length === 0 && earlier && formatManifest(earlier) === manifest) return result;
  applyTogether(folder, [
    // Should the process be killed midway, the next build still knows the files of both sites.
    { path: MANIFEST, content: formatManifest([...(earlier ?? []), ...written]) },
    ...toRemove.map((path) => ({ path, content: undefined })),
    ...toWrite.map((path) => ({ path, content: files.get(path) })),
    { path: MANIFEST, content: manifest },
  ]);
  removeEmptiedFolders(folder, toRemove);
  return result;
}

/** No content means that the file goes. */
interface Step {
  path: string;
  content: string | Buffer | undefined;
}

/** All writing, which a full disk can stop, comes first. What follows is only renaming, and is undone if it fails. */
function applyTogether(folder: string, steps: Step[]): void {
  mkdirSync(folder, { recursive: true });
  const staging = mkdtempSync(join(folder, STAGING));
  const clear = (): void => rmSync(staging, { recursive: true, force: true });
  // With a handler in place, Ctrl-C cannot cut this synchronous code short.
  const withdraw = onInterrupt(clear);
  const moves: [from: string, to: string][] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    moves.push([from, to]);
  };
  try {
    for (const [index, { content }] of steps.entries()) {
      if (content !== undefined) writeFileSync(join(staging, `new-${index}`), content);
    }
    for (const [index, { path, content }] of steps.entries()) {
      const target = join(folder, path);
      if (existsSync(target)) move(target, join(staging, `old-${index}`));
      if (content === undefined) continue;
      mkdirSync(dirname(target), { recursive: true });
      move(join(staging, `new-${index}`), target);
    }
  } catch (error) {
    for (const [from, to] of moves.reverse()) renameSync(to, from);
    removeEmptiedFolders(
      folder,
      steps.map(({ path }) => path),
    );
    throw error;
  } finally {
    clear();
    withdraw();
  }
}

function removeEmptiedFolders(folder: string, paths: string[]): void {
  const deepestFirst = [...new Set(paths.flatMap(foldersAbove))].sort((a, b) => b.length - a.length);
  for (const path of deepestFirst.map((above) => join(folder, above))) {
    if (isDirectory(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
}
