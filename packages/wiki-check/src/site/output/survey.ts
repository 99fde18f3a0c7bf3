import { existsSync, readdirSync, readFileSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { CannotGrade, hasOwnGit, isDirectory, listSome, sha256 } from "@jig/core/internal";
import { foldersAbove, MANIFEST, OWN_FILES, pathKey } from "../files.ts";
import { readManifest, type Written } from "./manifest.ts";
import { Ownership } from "./ownership.ts";

/** Starts the name of the folder in which a build gathers its files. Only one that is killed leaves it behind. */
export const STAGING = `${MANIFEST}-staging-`;

/** The kinds of file that come and go between builds. Nothing else is ever removed, whatever the list says. */
const BUILT_FILE = /(^|\/)index\.(html|md)$|^(llms\.txt|sitemap\.xml)$|^(assets|images|files)\/[^/]+$/;

/** Every edition has this file, but for the user edition. */
const INTERNAL_FILE = "goals/source/index.html";

/** What a build has to do to an output folder. */
export interface Survey {
  earlier: Written[] | undefined;
  /** Files that are absent or differ. */
  toWrite: string[];
  /** Files that an earlier build wrote, that are still as it wrote them, and that this one does not write. */
  toRemove: string[];
  /** What may hold pages or pictures of another site, but cannot be shown to come from a build. */
  strays: string[];
  /** Those of `toWrite` that are there, and are not as a build left them. */
  edited: string[];
}

/**
 * Reads an output folder, and refuses one in which writing would harm something that is not ours. In the wiki's own
 * site/, which nothing but a build should write, an edit is no reason to refuse.
 */
export function surveyFolder(folder: string, wanted: Written[], isOwn: boolean): Survey {
  const earlier = readManifest(folder);
  if (!earlier) requireUsable(folder);
  const ownership = new Ownership(folder, earlier);
  const wantedPaths = new Set(wanted.map(({ path }) => path));
  if (wantedPaths.has(INTERNAL_FILE)) requireNoUserEdition(folder, ownership);

  const present = existsSync(folder) ? listEntries(folder) : new Map<string, Dirent>();
  const isThere = (path: string): boolean => present.get(path)?.isFile() === true;
  const isCurrent = ({ path, digest }: Written): boolean =>
    isThere(path) && sha256(readFileSync(join(folder, path))) === digest;
  const isStale = (path: string): boolean => !wantedPaths.has(path) && BUILT_FILE.test(path);
  const isSpent = (path: string): boolean => isStale(path) && isThere(path) && ownership.originOf(path) === "built";

  const toWrite = wanted.filter((file) => !isCurrent(file)).map(({ path }) => path);
  const toRemove = new Set(earlier?.map(({ path }) => path).filter(isSpent));
  const remaining = new Map([...present].filter(([path]) => !toRemove.has(path)));
  // Early releases of the Python tool kept no list of what they wrote into site/.
  const mayReplace = (path: string): boolean => path === MANIFEST || ownership.lists(path) || (isOwn && !earlier);
  requireClearWay(folder, toWrite, remaining, mayReplace);
  const edited = toWrite.filter((path) => isThere(path) && ownership.originOf(path) !== "built");
  if (edited.length > 0 && !isOwn) {
    const advice = "Make the edit in the wiki itself, or save it elsewhere; then delete the file, and build again.";
    throw refusal(`in ${folder}, a build would undo the edits to ${listSome(edited)}`, advice);
  }

  const isStray = ([path, entry]: [string, Dirent]): boolean =>
    path.startsWith(STAGING) || (entry.isFile() && isStale(path) && !/^assets\/[^/]+$/.test(path));
  const strays = [...remaining].filter(isStray).map(([path]) => path);
  return { earlier, toWrite, toRemove: [...toRemove], strays: strays.sort(), edited };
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
  if (readdirSync(folder).some((name) => name !== ".git" && !name.startsWith(STAGING))) {
    throw refusal(`${folder} is not empty and holds no built wiki`);
  }
}

/** Such a folder is public, so one mistyped command would put the internal pages on the web. */
function requireNoUserEdition(folder: string, ownership: Ownership): void {
  if (!ownership.lists(OWN_FILES.styleSheet) || ownership.lists(INTERNAL_FILE)) return;
  throw refusal(
    `${folder} holds a user edition, and this build would add the internal pages to it`,
    "Update it with `wiki user`. To replace it, empty the folder first.",
  );
}

/** No file is written over something that is not ours, or through a link. */
function requireClearWay(
  folder: string,
  paths: string[],
  entries: Map<string, Dirent>,
  mayReplace: (path: string) => boolean,
): void {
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
    const isTaken = entry !== undefined && (!entry.isFile() || !mayReplace(path));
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
