/** Lines `[from, from + removed)` of the old file became `[to, to + added)` of the new one. */
export interface Hunk {
  from: number;
  removed: number;
  to: number;
  added: number;
}

/** Where a line stands in a change: untouched, at this line of the new file; or inside this hunk. */
export type Position = { kept: number } | { hunk: number };

export function positionOfOld(hunks: Hunk[], line: number): Position {
  const index = lastAtOrBefore(hunks, "from", line);
  const hunk = hunks[index];
  if (hunk === undefined) return { kept: line };
  const past = line - (hunk.from + hunk.removed);
  return past < 0 ? { hunk: index } : { kept: hunk.to + hunk.added + past };
}

export function positionOfNew(hunks: Hunk[], line: number): Position {
  const index = lastAtOrBefore(hunks, "to", line);
  const hunk = hunks[index];
  return hunk !== undefined && line < hunk.to + hunk.added ? { hunk: index } : { kept: line };
}

function lastAtOrBefore(hunks: Hunk[], side: "from" | "to", line: number): number {
  let [low, high] = [0, hunks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((hunks[middle]?.[side] ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
