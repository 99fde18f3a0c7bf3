import { existsSync, readdirSync, readFileSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { CannotGrade, isDirectory, sha256 } from "@jig/core";
import { foldersAbove, MANIFEST, OWN_FILES, pathKey } from "../files.ts";
import { readManifest, type Written } from "./manifest.ts";

/** The folder in which a build gathers its files before it moves them into place. */
export const STAGING = `${MANIFEST}-staging-`;

/** The kinds of file that come and go between builds. Nothing else is ever removed, whatever the list says. */
const BUILT_FILE = /(^|\/)index\.(html|md)$|^(llms\.txt|sitemap\.xml)$|^(assets|images|files)\/[^/]+$/;

/** What a build has to do to an output folder. */
export interface Survey {
  earlier: Written[] | undefined;
  /** Files that are absent or differ. */
  toWrite: string[];
  /** Files that an earlier build wrote, that are still as it wrote them, and that this one does not write. */
  toRemove: string[];
  /** Files that look like part of a site, but that no build can be shown to have written. */
  strays: string[];
}

/** Reads an output folder, and refuses one in which writing would harm something that is not ours. */
export function surveyFolder(folder: string, wanted: Written[]): Survey {
  if (existsSync(folder) && !isDirectory(folder)) throw refusal(`${folder} is not a folder`);
  const holdsSite = existsSync(join(folder, OWN_FILES.styleSheet));
  if (!holdsSite && entriesOf(folder).length > 0) throw refusal(`${folder} is not empty and holds no built wiki`);
  const earlier = readManifest(folder);
  const present = listEntries(folder);
  const digestOf = (path: string): string | undefined =>
    present.get(path)?.isFile() ? sha256(readFileSync(join(folder, path))) : undefined;

  const wantedPaths = new Set(wanted.map(({ path }) => path));
  const isStale = (path: string): boolean => !wantedPaths.has(path) && BUILT_FILE.test(path);
  const stale = (earlier ?? []).filter(({ path, digest }) => isStale(path) && digestOf(path) === digest);
  const toRemove = new Set(stale.map(({ path }) => path));
  const toWrite = wanted.filter(({ path, digest }) => digestOf(path) !== digest).map(({ path }) => path);

  // The Python tool's site has no list of ours, and is replaced address by address.
  const listed = earlier && new Set(earlier.map(({ path }) => path));
  const remaining = new Map([...present].filter(([path]) => !toRemove.has(path)));
  const byKey = new Map([...remaining].map(([path, entry]) => [pathKey(path), entry]));
  // Only the file system knows whether it tells `A` from `a`.
  const entryAt = (path: string): Dirent | undefined =>
    remaining.get(path) ??
    (byKey.has(pathKey(path)) && existsSync(join(folder, path)) ? byKey.get(pathKey(path)) : undefined);
  for (const path of [...toWrite, MANIFEST]) {
    const entry = entryAt(path);
    const mayReplace = entry?.isFile() && (path === MANIFEST || (listed?.has(path) ?? true));
    const obstacle =
      entry && !mayReplace ? path : foldersAbove(path).find((above) => entryAt(above)?.isDirectory() === false);
    if (obstacle === undefined) continue;
    throw refusal(`${join(folder, obstacle)} is in the way, and no build wrote it`, "Move it, or use another folder.");
  }

  const strays = [...remaining]
    .filter(([path, entry]) => entry.isFile() && isStale(path) && !path.startsWith("assets/"))
    .map(([path]) => path)
    .sort();
  return { earlier, toWrite, toRemove: [...toRemove], strays };
}

export function refusal(
  cause: string,
  advice = "Name a new or empty folder, or one that holds an earlier build.",
): CannotGrade {
  return new CannotGrade("OUTPUT_FOLDER", cause, advice);
}

/** Everything in a folder, by relative path. Links are not followed, so nothing outside it is listed. */
function listEntries(folder: string, prefix = "", found = new Map<string, Dirent>()): Map<string, Dirent> {
  for (const entry of entriesOf(join(folder, prefix))) {
    found.set(prefix + entry.name, entry);
    if (entry.isDirectory() && entry.name !== ".git") listEntries(folder, `${prefix}${entry.name}/`, found);
  }
  return found;
}

function entriesOf(folder: string): Dirent[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith(STAGING));
}
