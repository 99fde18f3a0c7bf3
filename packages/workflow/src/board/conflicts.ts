import { diffArrays } from "diff";
import { outline } from "../markdown/outline.ts";
import { hasMainTable, parseBoard, type Section } from "./parse.ts";
import { joinTables } from "./table.ts";

/** Our side, the common ancestor where git shows it, and their side. */
const CONFLICT = /^<{7,}(?: .*)?\n([^]*?)(?:^\|{7,}(?: .*)?\n[^]*?)?^={7,}\n([^]*?)^>{7,}(?: .*)?$\n?/gm;

/**
 * Reads a board that may hold git's conflict markers, keeping the rows and the text of both sides. Each side is read as
 * a whole board, since one conflict can run from one table into the next.
 */
export function parseMergedBoard(text: string): Section[] {
  const ours = sideOf(text, "ours");
  const merged = parseBoard(ours);
  if (ours === text) return merged;
  const unmatched = new Set(merged);
  let position = 0;
  for (const theirs of parseBoard(sideOf(text, "theirs"))) {
    const twin = [...unmatched].find(({ heading }) => heading === theirs.heading);
    if (twin) {
      unmatched.delete(twin);
      position = merged.indexOf(twin);
    }
    const main = hasMainTable(theirs) ? merged.find(hasMainTable) : undefined;
    // One side may have put a heading above the main table. There is still only one such table.
    const rest = main && main !== twin ? moveTable(theirs, main) : theirs;
    merged.splice(position++, twin ? 1 : 0, twin ? Object.assign(twin, mergeSections(twin, rest)) : rest);
  }
  return merged;
}

/** Markers in a fence or a comment may be the user's example, and stay. */
function sideOf(text: string, side: "ours" | "theirs"): string {
  const { prose } = outline(text);
  return text.replace(CONFLICT, (whole, ours: string, theirs: string, offset: number) => {
    const isCovered = prose[text.slice(0, offset).split("\n").length - 1] === "";
    return isCovered ? whole : { ours, theirs }[side];
  });
}

function moveTable(from: Section, to: Section): Section {
  to.table = joinTables([to.table, from.table]);
  return { heading: from.heading, above: [...from.above, ...from.below], below: [] };
}

function mergeSections(ours: Section, theirs: Section): Section {
  const table = joinTables([ours.table, theirs.table]);
  if (ours.table && theirs.table) {
    return { ...ours, table, above: union(ours.above, theirs.above), below: union(ours.below, theirs.below) };
  }
  const [first, second] = theirs.table ? [theirs, ours] : [ours, theirs];
  const added = second.above.filter((line) => line === "" || !first.below.includes(line));
  return { ...first, above: union(first.above, added) };
}

/** The lines of both, with those that they share taken once. */
function union(ours: string[], theirs: string[]): string[] {
  return diffArrays(ours, theirs).flatMap(({ value }) => value);
}
