/** Lines `[from, from + removed)` of the old file became `[to, to + added)` of the new one. */
export interface Hunk {
  from: number;
  removed: number;
  to: number;
  added: number;
}

/** Where a line stands in a change: untouched, at this line of the new file; or inside this hunk. */
export type Position = { kept: number } | { hunk: number };

/** The hunks of a `git diff --unified=0`, by each file's new path. */
export function parseHunks(patch: string): Map<string, Hunk[]> {
  const files = new Map<string, Hunk[]>();
  for (const section of patch.split(/(?:^|\n)diff --git /)) {
    const name = /\n\+\+\+ ([^\n]+)/.exec(section)?.[1];
    if (name === undefined || name === "/dev/null") continue;
    const headers = section.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g);
    const hunks = [...headers].map(([, from, removed = "1", to, added = "1"]) => ({
      // For an empty side, git gives the line before it.
      from: Number(from) + (removed === "0" ? 1 : 0),
      removed: Number(removed),
      to: Number(to) + (added === "0" ? 1 : 0),
      added: Number(added),
    }));
    files.set(unquote(name).slice("b/".length), hunks);
  }
  return files;
}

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

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Git ends a name that holds a space with a tab, and writes an odd one as a C string. */
function unquote(name: string): string {
  const bare = name.replace(/\t$/, "");
  if (!bare.startsWith('"')) return bare;
  return bare
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}
