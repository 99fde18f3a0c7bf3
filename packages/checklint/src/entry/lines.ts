import { toLf } from "@jig/core/internal";
import { startsWithLabel } from "./label.ts";
import { indentOf, OpenLists, type Nesting } from "./lists.ts";

/** What hides a line from a reader who looks for the entry's own words. */
export type Cover = "fence" | "comment" | "indent";

export interface Line {
  text: string;
  /** The text without its indent and its list markers. */
  content: string;
  number: number;
  cover: Cover | undefined;
}

interface Fence {
  marker: string;
  /** The column of its list item's text, which its lines are indented by. */
  inset: number;
}

const FENCE_OPENING = /^(?:`{3,}(?!.*`)|~{3,})/;

/** The lines of a Markdown text, each with what covers it. A full parser would cost more than all the rest of a run. */
export function linesOf(text: string): Line[] {
  const lines = toLf(text.replace(/^\ufeff/, "")).split("\n");
  const lists = new OpenLists();
  let fence: Fence | undefined;
  let commentEnd = -1;
  return lines.map((line, index): Line => {
    const covered = (cover: Cover): Line => ({ text: line, content: line.trim(), number: index + 1, cover });
    // A fence ends with the list item that holds it.
    if (fence && line.trim() !== "" && indentOf(line) < fence.inset) fence = undefined;
    if (fence) {
      if (closes(fence, line)) fence = undefined;
      return covered("fence");
    }
    if (index <= commentEnd) {
      if (index === commentEnd && opensComment(line)) commentEnd = endOfComment(lines, index);
      return covered("comment");
    }
    const nesting = lists.enter(line);
    if (nesting.isCode) return covered("indent");
    fence = fenceOpenedBy(line, nesting);
    if (!fence && opensComment(nesting.content)) {
      commentEnd = endOfComment(lines, index, indentOf(line) > 3 ? nesting.itemColumn : 0);
    }
    return { text: line, content: nesting.content, number: index + 1, cover: undefined };
  });
}

function fenceOpenedBy(line: string, { content, itemColumn, hasMarker }: Nesting): Fence | undefined {
  const marker = FENCE_OPENING.exec(content)?.[0];
  if (marker === undefined) return undefined;
  // People indent a fence under a list item, and then leave its lines at the margin.
  return { marker, inset: hasMarker || indentOf(line) > 3 ? itemColumn : 0 };
}

function closes({ marker, inset }: Fence, line: string): boolean {
  const trimmed = line.trim();
  return trimmed.startsWith(marker) && /^(`+|~+)$/.test(trimmed) && indentOf(line) < inset + 4;
}

function opensComment(content: string): boolean {
  if (!content.includes("<!--") || startsWithLabel(content)) return false;
  const prose = content.replace(/`[^`]*`/g, "");
  return prose.lastIndexOf("<!--") > prose.lastIndexOf("-->");
}

/**
 * A comment that starts a line runs until it is closed, or until its list item ends at a line left of `inset`. One inside
 * a paragraph is plain text unless it closes there.
 */
function endOfComment(lines: string[], start: number, inset = 0): number {
  const isBlock = lines[start]?.trimStart().startsWith("<!--");
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.trim() !== "" && indentOf(line) < inset) return isBlock ? index - 1 : start;
    if (line.includes("-->")) return index;
    if (!isBlock && (line.trim() === "" || line.includes("<!--"))) return start;
  }
  return isBlock ? lines.length : start;
}
