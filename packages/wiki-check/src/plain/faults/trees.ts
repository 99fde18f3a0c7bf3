import { posix } from "node:path";
import type { Doc } from "../read/document.ts";
import type { Snapshot } from "../read/snapshot.ts";
import type { DrawnTree, TreeEntry } from "../read/trees.ts";
import { isCommonName } from "./common-names.ts";
import type { Fault } from "./fault.ts";
import { joined } from "./links.ts";
import { startsOf } from "./paths.ts";

/** One way to lay a tree over the project. `root` is a first line that stands for `folder`, whatever it says. */
interface Placement {
  folder: string;
  root?: TreeEntry;
}

interface Placed {
  entry: TreeEntry;
  path: string;
  exists: boolean;
}

const NAME = /^(?!.*\.\.\.)[\p{L}\p{N}_.@+/-]+$/u;
/** As in `your-plugin/`. */
const READERS_OWN = /^(?:your|my(?![-_]?(?:project|repo|app)$))[-_]/i;
const NOT_YET =
  /\b(?:generated|created|optional|planned|todo|future|(?:git-?)?ignored|not (?:committed|tracked|yet))\b/i;

/**
 * The names that a doc's trees show and the project lacks. A tree may also show the reader's project, or some output,
 * so it counts only where most of it fits this one: today, or else `before` the change.
 */
export function treeFaults(doc: Doc, root: string, snapshot: Snapshot, before?: Snapshot): Fault[] {
  return doc.trees.flatMap((tree) => {
    const starts = startsOf(doc.path, root);
    const placement = bestPlacement(tree, starts, snapshot) ?? (before && bestPlacement(tree, starts, before));
    if (!placement) return [];
    return place(tree, placement, snapshot)
      .filter(({ exists, entry }) => !exists && !NOT_YET.test(entry.label.slice(entry.name.length)))
      .map(({ entry, path }) => ({
        code: "TREE_ENTRY_MISSING",
        file: doc.path,
        line: entry.line,
        written: entry.name,
        target: path,
      }));
  });
}

function bestPlacement(tree: DrawnTree, starts: string[], snapshot: Snapshot): Placement | undefined {
  const [root, ...otherTops] = tree.entries.filter(({ parent }) => !parent);
  const placements: Placement[] = starts.map((folder) => ({ folder }));
  if (root && otherTops.length === 0) {
    const folders = [...(READERS_OWN.test(root.name) ? [] : starts), ...snapshot.endingWith(root.name)];
    placements.push(...folders.map((folder) => ({ folder, root })));
  }
  let best: { placement: Placement; found: number } | undefined;
  for (const placement of placements) {
    const placed = place(tree, placement, snapshot);
    const found = placed.filter(({ exists }) => exists).length;
    if (found > (best?.found ?? 0) && fits(placed, snapshot)) best = { placement, found };
  }
  return best?.placement;
}

/** Any project has a README and a src/, so those alone show nothing. */
function fits(placed: Placed[], snapshot: Snapshot): boolean {
  const found = placed.filter(({ exists }) => exists);
  const tops = topLevel(placed);
  const foundTops = tops.filter(({ exists }) => exists);
  if (tops.length > 2 && foundTops.length * 2 <= tops.length && !foundTops.some(isTelling)) return false;
  if (found.some(isTelling)) return found.length * 2 >= placed.length;
  const hasNestedFile = found.some(({ path }) => path.includes("/") && snapshot.files.has(path));
  return hasNestedFile && found.length * 3 >= placed.length * 2;
}

function isTelling({ path }: Placed): boolean {
  return !isCommonName(posix.basename(path));
}

/** The first level that has more than one entry. */
function topLevel(placed: Placed[]): Placed[] {
  const below = (parent: TreeEntry | undefined): Placed[] => placed.filter(({ entry }) => entry.parent === parent);
  let level = below(placed[0]?.entry.parent);
  while (level.length === 1) level = below(level[0]?.entry);
  return level;
}

/** Placeholders are left out, and so is whatever lies below one, or below a name that is missing. */
function place({ entries }: DrawnTree, { folder, root }: Placement, snapshot: Snapshot): Placed[] {
  const folders = new Map<TreeEntry | undefined, string>([[root, folder]]);
  return entries.flatMap((entry) => {
    const parent = folders.get(entry.parent);
    if (parent === undefined || entry === root) return [];
    const path = spellingsOf(entry)
      .map((name) => joined(parent, name))
      .find((one) => snapshot.has(one));
    if (path !== undefined && snapshot.isFolder(path)) folders.set(entry, path);
    if (path === undefined && (!NAME.test(entry.name) || entry.name.startsWith("../"))) return [];
    return [{ entry, path: path ?? joined(parent, entry.name), exists: path !== undefined }];
  });
}

/** Its first word; that without the mark that `ls -F` or a comment adds; and then more and more words. */
function spellingsOf({ name, label }: TreeEntry): string[] {
  const words = label.split(" ", 8);
  return [name, name.replace(/(?<=.)[*@:,]$/, ""), ...words.map((_, index) => words.slice(0, index + 1).join(" "))];
}
