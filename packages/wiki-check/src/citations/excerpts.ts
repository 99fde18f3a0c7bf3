import { Lines } from "@jig/syntax/internal";
import { hasChanged } from "./claims.ts";
import type { Citation, Note } from "./survey/citation.ts";

/** Whole lines of cited code. Where it is gone, a folder or binary, the text is empty and the lines are 0. */
export interface Excerpt {
  path: string;
  /** As the footnote names it. Absent for lines and for a whole file. */
  symbol?: string;
  startLine: number;
  endLine: number;
  text: string;
  /** It differs from what the page's audit saw. */
  changed: boolean;
}

/** @internal The library's declarations must not need tree-sitter's. */
export function excerptsOf({ citations }: Note): Excerpt[] {
  const all = citations.flatMap((citation) => {
    if (citation.status === "file") return fileExcerpts(citation);
    const isShown = citation.status === "missing" || citation.status === "folder";
    return isShown ? [{ ...nothingOf(citation.cited.path), changed: hasChanged(citation) }] : [];
  });
  // Several names can stand for the same lines.
  const distinct = new Map<string, Excerpt>();
  for (const excerpt of all) {
    const key = `${excerpt.path}:${excerpt.startLine}-${excerpt.endLine}:${excerpt.text === "" && excerpt.symbol}`;
    if (!distinct.has(key) || excerpt.changed) distinct.set(key, excerpt);
  }
  return [...distinct.values()];
}

function fileExcerpts({ cited: { path }, targets, text = "" }: Citation): Excerpt[] {
  const lines = new Lines(text);
  return targets.flatMap(({ part, found, state, extents, movedTo }) => {
    if (state === "unrelated") return [];
    const about = {
      ...(part.kind === "symbol" && found !== "file" && { symbol: part.key }),
      changed: state === "changed",
    };
    const ranges = movedTo ? [movedTo] : extents.map((extent) => lines.rangeOf(extent));
    if (ranges.length === 0 || text === "") return [{ ...nothingOf(path), ...about }];
    return ranges.map((range) => {
      const { start, end } = lines.extentOf(range) ?? { start: 0, end: 0 };
      return {
        path,
        startLine: range.first,
        endLine: range.last,
        text: text.slice(start, end).replace(/\n$/, ""),
        ...about,
      };
    });
  });
}

function nothingOf(path: string): Omit<Excerpt, "changed"> {
  return { path, startLine: 0, endLine: 0, text: "" };
}
