import { posix } from "node:path";
import { Checkout, foldersOf, gitList, isKnownToGit, type ChangedFile } from "@jig/core/internal";
import { follow, Renames } from "../citations/faults/renames.ts";
import type { Snapshot } from "./read/snapshot.ts";

/** Git tries each pathspec on each entry, so with more than these it is quicker to list everything. */
const MOST_PATHSPECS = 200;
/** Each search asks git, so only the first paths of a run get one. */
const MOST_SEARCHES = 50;
const MOST_RENAMES = 10;

/** Those of the files and folders that some commit up to HEAD had. */
export async function onceHad(top: string, paths: readonly string[]): Promise<Set<string>> {
  const wanted = [...new Set(paths)];
  if (wanted.length === 0 || !(await isKnownToGit(top)) || !(await new Checkout(top).head())) return new Set();
  const pathspecs = wanted.length > MOST_PATHSPECS ? [] : wanted.map((path) => `:(literal)${path}`);
  const log = ["log", "-z", "--format=", "--name-only", "--root", "--no-renames", "--diff-filter=A", "--full-history"];
  const added = await gitList(top, [...log, "--no-follow", "--no-show-signature", "HEAD", "--", ...pathspecs]);
  const had = new Set(added.flatMap((path) => [path, ...foldersOf(path)]));
  return new Set(wanted.filter((path) => had.has(path)));
}

/** Makes a function that says where a file or folder went: by the change, if there is one, or else by git's history. */
export function successorFinder(
  top: string,
  today: Snapshot,
  changed: readonly ChangedFile[],
): (path: string) => Promise<string | undefined> {
  const renamed = new Map(changed.flatMap((file) => (file.kind === "renamed" ? [[file.from, file.path]] : [])));
  const renames = new Renames(top);
  const searched = new Map<string, string | undefined>();

  const search = async (path: string): Promise<string | undefined> => {
    let next: string | undefined = path;
    for (let step = 0; step < MOST_RENAMES && next !== undefined; step++) {
      next = (await renames.next(next))?.replace(/\/$/, "");
      if (next !== undefined && today.has(next)) return next;
    }
    return rewritten(path, changed);
  };
  return async (path) => {
    const direct = follow(path, renamed)?.replace(/\/$/, "");
    if (direct !== undefined) return direct;
    if (!searched.has(path) && searched.size < MOST_SEARCHES) searched.set(path, await search(path));
    return searched.get(path);
  };
}

/** Git sees no rename where most of a file was rewritten too, as from `a.js` to `a.ts`. */
function rewritten(path: string, changed: readonly ChangedFile[]): string | undefined {
  if (!changed.some((file) => file.kind === "deleted" && file.path === path)) return undefined;
  const { dir, name, base } = posix.parse(path);
  const alike = changed.filter((file) => {
    const other = posix.parse(file.path);
    return file.kind === "added" && (other.base === base || (other.dir === dir && other.name === name));
  });
  return alike.length === 1 ? alike[0]?.path : undefined;
}
