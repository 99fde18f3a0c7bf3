import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isDirectory, sha256, withoutInterrupt } from "@jig/core/internal";
import { foldersAbove, MANIFEST, type SiteFiles } from "../files.ts";
import { formatManifest } from "./manifest.ts";
import { refusal, STAGING, surveyFolder } from "./survey.ts";

export interface WriteResult {
  /** The same for two sites with the same files. */
  digest: string;
  /** Files that look like part of a site and were left in the folder. */
  strays: string[];
  /** Files whose edits were undone, which happens only with `isOwn`. */
  replaced: string[];
}

/**
 * Brings a folder up to date with a site, wholly or not at all. With `alone`, a folder in which parts of another
 * site would remain is refused. `isOwn` says that the folder is the wiki's site/.
 */
export function writeSite(folder: string, files: SiteFiles, { alone = false, isOwn = false } = {}): WriteResult {
  const written = [...files].map(([path, content]) => ({ path, digest: sha256(content) }));
  const { earlier, toWrite, toRemove, strays, edited } = surveyFolder(folder, written, isOwn);
  if (alone && strays.length > 0) {
    throw refusal(
      `${folder} holds ${strays[0]}, which may be internal and cannot be shown to come from a build`,
      "Build into an empty folder, and add files of your own afterwards.",
    );
  }
  const manifest = formatManifest(written);
  const result = { digest: sha256(manifest), strays, replaced: edited };
  if (toWrite.length === 0 && earlier && formatManifest(earlier) === manifest) return result;
  const steps = [
    // Should the process be killed midway, the next build still knows the files of both sites.
    { path: MANIFEST, content: formatManifest([...(earlier ?? []), ...written]) },
    ...toRemove.map((path) => ({ path, content: undefined })),
    ...toWrite.map((path) => ({ path, content: files.get(path) })),
    { path: MANIFEST, content: manifest },
  ];
  withoutInterrupt(() => {
    applyTogether(folder, steps);
    removeEmptiedFolders(folder, toRemove);
  });
  return result;
}

/** No content means that the file goes. */
interface Step {
  path: string;
  content: string | Buffer | undefined;
}

/** All writing, which a full disk can stop, comes first. What follows only renames and removes, and is undone if it fails. */
function applyTogether(folder: string, steps: Step[]): void {
  mkdirSync(folder, { recursive: true });
  const staging = mkdtempSync(join(folder, STAGING));
  const plans = steps.map(({ path, content }, index) => ({
    content,
    target: join(folder, path),
    fresh: join(staging, `new-${index}`),
    backup: join(staging, `old-${index}`),
  }));
  const done: typeof plans = [];
  try {
    for (const { content, target, fresh, backup } of plans) {
      if (content !== undefined) writeFileSync(fresh, content);
      // Copied and not moved aside, so that the address is never empty.
      if (existsSync(target)) copyFileSync(target, backup);
    }
    for (const plan of plans) {
      mkdirSync(dirname(plan.target), { recursive: true });
      if (plan.content === undefined) rmSync(plan.target);
      else renameSync(plan.fresh, plan.target);
      done.push(plan);
    }
  } catch (error) {
    for (const { target, backup } of done.reverse()) {
      if (existsSync(backup)) renameSync(backup, target);
      else rmSync(target, { force: true });
    }
    removeEmptiedFolders(
      folder,
      steps.map(({ path }) => path),
    );
    throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function removeEmptiedFolders(folder: string, paths: string[]): void {
  const deepestFirst = [...new Set(paths.flatMap(foldersAbove))].sort((a, b) => b.length - a.length);
  for (const path of deepestFirst.map((above) => join(folder, above))) {
    if (isDirectory(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
}
