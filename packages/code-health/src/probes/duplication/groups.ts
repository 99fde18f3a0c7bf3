import { compareText, placeOf } from "@jig/core/internal";
import type { Place, ToolFinding } from "../../report.ts";

interface Group {
  copies: Place[];
  clones: number;
}

const PLACES_NAMED = 4;

/** Detectors report pairs. Pairs that share a stretch of code are joined, since a third copy is what calls for extraction. */
export function groupClones(pairs: [Place, Place][]): ToolFinding[] {
  const stretches = mergeStretches(pairs.flat());
  const groupOf = new Map<Place, Group>();
  const groupAt = (place: Place): Group => {
    const stretch = stretches.get(place) ?? place;
    const group = groupOf.get(stretch) ?? { copies: [stretch], clones: 0 };
    groupOf.set(stretch, group);
    return group;
  };
  for (const [first, second] of pairs) {
    const [a, b] = [groupAt(first), groupAt(second)];
    const [kept, joined] = a.copies.length >= b.copies.length ? [a, b] : [b, a];
    kept.clones++;
    if (kept === joined) continue;
    kept.clones += joined.clones;
    for (const copy of joined.copies) {
      kept.copies.push(copy);
      groupOf.set(copy, kept);
    }
  }
  return [...new Set(groupOf.values())].map(toFinding);
}

/** Maps each place to the first one that covers much the same lines: a clone's ends shift with what stands around it. */
function mergeStretches(places: Place[]): Map<Place, Place> {
  const stretches = new Map<Place, Place>();
  let open: Place[] = [];
  for (const place of places.toSorted(comparePlaces)) {
    open = open.filter(({ file, endLine }) => file === place.file && endLine >= place.line);
    const same = open.find((other) => isMuchTheSame(other, place));
    if (same === undefined) open.push(place);
    stretches.set(place, same ?? place);
  }
  return stretches;
}

function isMuchTheSame(a: Place, b: Place): boolean {
  const shared = Math.min(a.endLine, b.endLine) - Math.max(a.line, b.line) + 1;
  return shared >= 0.7 * Math.max(lengthOf(a), lengthOf(b));
}

function toFinding({ copies, clones }: Group): ToolFinding {
  copies.sort(comparePlaces);
  const lines = copies.reduce((least, copy) => Math.min(least, lengthOf(copy)), Infinity);
  const named = copies.slice(0, PLACES_NAMED).map(placeOf).join(", ") + (copies.length > PLACES_NAMED ? ", …" : "");
  // A table of like rows is a clone of itself, one row down.
  const what =
    copies.length === 1 ? `${lines} lines that repeat themselves` : `${copies.length} copies of ${lines} lines`;
  const message = `${what}: ${named}`;
  return { code: "duplication", severity: "advisory", message, ...copies[0], duplication: { copies, clones } };
}

function lengthOf({ line, endLine }: Place): number {
  return endLine - line + 1;
}

function comparePlaces(a: Place, b: Place): number {
  return compareText(a.file, b.file) || a.line - b.line || a.endLine - b.endLine;
}
