import { ignoredAmong, pathAtBase } from "@jig/core/internal";
import type { Fault } from "./faults/fault.ts";
import { linkFaults } from "./faults/links.ts";
import { suspectPaths } from "./faults/paths.ts";
import { treeFaults } from "./faults/trees.ts";
import { onceHad } from "./history.ts";
import { pastTest, tellsOfChange } from "./past.ts";
import type { Doc } from "./read/document.ts";
import { isMarkdown, type Library } from "./read/library.ts";
import type { Snapshot } from "./read/snapshot.ts";
import type { Comparison } from "./removed/comparison.ts";
import { removedDefinitions } from "./removed/definitions.ts";
import { removedHeadings, type LostHeading } from "./removed/headings.ts";
import { removedPaths } from "./removed/paths.ts";
import { removedScripts } from "./removed/scripts.ts";
import type { Scope } from "./select.ts";

export interface Found {
  faults: Fault[];
  /** How many links were followed. */
  links: number;
  /** How many dead links, dead anchors and missing tree entries the base has too. */
  old: number;
}

/** All that is untrue in the docs today. */
export async function allFaults(docs: readonly Doc[], today: Library, scope: Scope): Promise<Found> {
  const { faults, links } = await standingFaults(docs, today, scope.root);
  return { faults: await sift(await confirmed(faults, scope.top), today, scope.top), links, old: 0 };
}

/** Only what the change made untrue. */
export async function newFaults(
  docs: readonly Doc[],
  comparison: Comparison,
  lost: LostHeading[],
  scope: Scope,
): Promise<Found> {
  const { before, today } = comparison;
  const { faults, links } = await standingFaults(docs, today, scope.root, before.snapshot);
  const fresh = await withoutOld(faults, docs, comparison, scope.root);
  const named = [
    ...removedPaths(docs, scope.root, comparison),
    ...removedHeadings(docs, lost),
    ...(await removedScripts(docs, comparison)),
    ...(await removedDefinitions(docs, comparison)),
  ];
  const removed = await withoutAnnouncements(named, comparison);
  // Whether the change removed a path is known without git's history.
  const unknown = fresh.filter(({ code, target }) => code !== "PATH_GONE" || !before.snapshot.has(target));
  const isFresh = new Set(fresh);
  const old = faults.filter((fault) => fault.code !== "PATH_GONE" && !isFresh.has(fault));
  return {
    faults: await sift([...(await confirmed(unknown, scope.top)), ...removed], today, scope.top),
    links,
    old: (await sift(old, today, scope.top)).length,
  };
}

async function standingFaults(
  docs: readonly Doc[],
  library: Library,
  root: string,
  before?: Snapshot,
): Promise<Omit<Found, "old">> {
  const { snapshot } = library;
  const { faults, links } = await linkFaults(library, docs);
  const named = docs.flatMap((doc) => [
    ...treeFaults(doc, root, snapshot, before),
    ...suspectPaths(doc, root, snapshot),
  ]);
  return { faults: [...faults, ...named], links };
}

/** A fault is old if its doc had it, under whatever name, or if it came with text from another doc. */
async function withoutOld(
  faults: Fault[],
  docs: readonly Doc[],
  comparison: Comparison,
  root: string,
): Promise<Fault[]> {
  if (faults.length === 0) return [];
  const { changed, before, today } = comparison;
  const oldPaths = new Map(changed.map((file) => [file.path, pathAtBase(file)]));
  const oldPathOf = (path: string): string => oldPaths.get(path) ?? path;
  const read = new Set(docs.map(({ path }) => path));
  const sources = changed.filter(({ kind, path }) => (kind === "deleted" ? isMarkdown(path) : read.has(path)));
  const oldDocs = await before.load([
    ...new Set([...faults.map(({ file }) => oldPathOf(file)), ...sources.map(pathAtBase)]),
  ]);
  const { faults: old } = await standingFaults(oldDocs, before, root, today.snapshot);

  const unmatched = new Set(old);
  const without = (list: Fault[], keyOf: (fault: Fault, file: string) => string): Fault[] => {
    const pool = new Map<string, Fault[]>();
    for (const fault of unmatched) {
      const key = keyOf(fault, fault.file);
      if (!pool.get(key)?.push(fault)) pool.set(key, [fault]);
    }
    return list.filter((fault) => {
      const twin = pool.get(keyOf(fault, oldPathOf(fault.file)))?.pop();
      return !twin || !unmatched.delete(twin);
    });
  };
  const notInPlace = without(faults, ({ written }, file) => `${file}\n${written}`);
  return without(notInPlace, ({ code, target, fragment }) => `${code}\n${oldPathOf(target)}\n${fragment}`);
}

/** A line that the change itself wrote may name what it removed, to say so. */
async function withoutAnnouncements(faults: Fault[], { changed, before, today }: Comparison): Promise<Fault[]> {
  const edited = changed.filter(({ path }) => faults.some(({ file }) => file === path));
  await before.load(edited.map(pathAtBase));
  const oldLines = new Map(edited.map((file) => [file.path, new Set(before.get(pathAtBase(file))?.lines)]));
  return faults.filter(({ file, line }) => {
    const doc = today.get(file);
    const isNew = oldLines.get(file)?.has(doc?.lines[line - 1] ?? "") === false;
    return !(doc && isNew && tellsOfChange(doc, line));
  });
}

/** Keeps only those suspected paths that git once had. */
async function confirmed(faults: Fault[], top: string): Promise<Fault[]> {
  const had = await onceHad(
    top,
    faults.filter(({ code }) => code === "PATH_GONE").map(({ target }) => target),
  );
  return faults.filter(({ code, target }) => code !== "PATH_GONE" || had.has(target));
}

/** Leaves out what tells of the past, what a build may make, and a second fault for one thing on one line. */
async function sift(faults: Fault[], today: Library, top: string): Promise<Fault[]> {
  const isAboutPath = ({ code }: Fault): boolean => ["DEAD_LINK", "TREE_ENTRY_MISSING", "PATH_GONE"].includes(code);
  const ignored = await ignoredAmong(
    top,
    faults.filter(isAboutPath).flatMap(({ target }) => [target, `${target}/`]),
  );
  const pastTests = new Map(
    (await today.load([...new Set(faults.map(({ file }) => file))])).map((doc) => [doc.path, pastTest(doc)]),
  );
  const seen = new Set<string>();
  return faults.filter((fault) => {
    const { code, file, line, target, written } = fault;
    if (isAboutPath(fault) && (ignored.has(target) || ignored.has(`${target}/`))) return false;
    if (code !== "DEAD_LINK" && code !== "DEAD_ANCHOR" && pastTests.get(file)?.(line)) return false;
    const keys = (isAboutPath(fault) ? [written, target] : [written]).map((key) => `${file}\n${line}\n${key}`);
    if (keys.some((key) => seen.has(key))) return false;
    for (const key of keys) seen.add(key);
    return true;
  });
}
