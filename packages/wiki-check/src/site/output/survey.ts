import { existsSync, readdirSync, readFileSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { CannotGrade, hasOwnGit, isDirectory, sha256 } from "@jig/core/internal";
import { foldersAbove, MANIFEST, OWN_FILES, pathKey } from "../files.ts";
import { readManifest, type Written } from "./manifest.ts";

/** Starts the name of the folder in which a build gathers its files. Only one that is killed leaves it behind. */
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
  /** What may hold pages or pictures of another site, but cannot be shown to come from a build. */
  strays: string[];
}

/** Reads an output folder, and refuses one in which writing would harm something that is not ours. */
export function surveyFolder(folder: string, wanted: Written[]): Survey {
  requireUsable(folder);
  const earlier = readManifest(folder);
  const present = existsSync(folder) ? listEntries(folder) : new Map<string, Dirent>();
  const isAsWritten = ({ path, digest }: Written): boolean =>
    present.get(path)?.isFile() === true && sha256(readFileSync(join(folder, path))) === digest;
  const wantedPaths = new Set(wanted.map(({ path }) => path));
  const isStale = (path: string): boolean => !wantedPaths.has(path) && BUILT_FILE.test(path);

  const toWrite = wanted.filter((file) => !isAsWritten(file)).map(({ path }) => path);
  const toRemove = new Set(earlier?.filter((file) => isStale(file.path) && isAsWritten(file)).map(({ path }) => path));
  const remaining = new Map([...present].filter(([path]) => !toRemove.has(path)));
  requireClearWay(folder, toWrite, remaining, earlier);

  const isStray = ([path, entry]: [string, Dirent]): boolean =>
    path.startsWith(STAGING) || (entry.isFile() && isStale(path) && !/^assets\/[^/]+$/.test(path));
  const strays = [...remaining].filter(isStray).map(([path]) => path);
  return { earlier, toWrite, toRemove: [...toRemove], strays: strays.sort() };
}

export function refusal(
  cause: string,
  advice = "Name a new or empty folder, or one that holds an earlier build.",
): CannotGrade {
  return new CannotGrade("OUTPUT_FOLDER", cause, advice);
}

function requireUsable(folder: string): void {
  if (!existsSync(folder) || existsSync(join(folder, OWN_FILES.styleSheet))) return;
  if (!isDirectory(folder)) throw refusal(`${folder} is not a folder`);
  if (readdirSync(folder).some((name) => !name.startsWith(STAGING))) {
    throw refusal(`${folder} is not empty and holds no built wiki`);
  }
}

/** No file is written over something that is not ours, or through a link. */
function requireClearWay(folder: string, paths: string[], entries: Map<string, Dirent>, earlier?: Written[]): void {
  // The Python tool's site has no list of ours, and is replaced address by address.
  const listed = earlier && new Set([MANIFEST, ...earlier.map(({ path }) => path)]);
  const byKey = new Map([...entries].map(([path, entry]) => [pathKey(path), entry]));
  const entryAt = (path: string): Dirent | undefined => {
    if (entries.has(path)) return entries.get(path);
    // Only the file system knows whether it tells `A` from `a`.
    const alike = byKey.get(pathKey(path));
    return alike && existsSync(join(folder, path)) ? alike : undefined;
  };
  const isClosed = (path: string): boolean => entryAt(path)?.isDirectory() === false || hasOwnGit(join(folder, path));
  for (const path of [...paths, MANIFEST]) {
    const entry = entryAt(path);
    const isTaken = entry !== undefined && (!entry.isFile() || listed?.has(path) === false);
    const obstacle = isTaken ? path : foldersAbove(path).find(isClosed);
    if (obstacle === undefined) continue;
    throw refusal(`${join(folder, obstacle)} is in the way, and no build wrote it`, "Move it, or use another folder.");
  }
}

/** Everything in a folder, by relative path. Links and other checkouts are not entered, so nothing outside it is listed. */
function listEntries(folder: string, prefix = "", found = new Map<string, Dirent>()): Map<string, Dirent> {
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    found.set(prefix + entry.name, entry);
    const isEntered = entry.isDirectory() && entry.name !== ".git" && !entry.name.startsWith(STAGING);
    if (isEntered && !hasOwnGit(join(folder, prefix, entry.name)))
      listEntries(folder, `${prefix}${entry.name}/`, found);
  }
  return found;
}
