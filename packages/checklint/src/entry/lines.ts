import { toLf } from "@jig/core/internal";

/** What hides a line from a reader who looks for the entry's own words. */
export type Cover = "fence" | "comment";

export interface Line {
  text: string;
  number: number;
  cover: Cover | undefined;
}

interface Fence {
  marker: string;
  /** The width of the list marker before it, which its lines are indented by. */
  inset: number;
}

const FENCE_OPENING = /^( {0,3}(?:[-*+]|\d{1,9}[.)]) {1,4})? {0,3}(`{3,}(?!.*`)|~{3,})/;

/** The lines of a Markdown text, each with what covers it. A full parser would cost more than all the rest of a run. */
export function linesOf(text: string): Line[] {
  const lines = toLf(text.replace(/^\ufeff/, "")).split("\n");
  let fence: Fence | undefined;
  let commentEnd = -1;
  return lines.map((line, index) => {
    // A fence ends with the list item that holds it.
    if (fence && line.trim() !== "" && indentOf(line) < fence.inset) fence = undefined;
    const cover = fence ? "fence" : index <= commentEnd ? "comment" : undefined;
    if (fence) fence = closes(fence, line) ? undefined : fence;
    else if (cover === undefined) fence = fenceOpenedBy(line);
    if (!fence && cover !== "fence" && index >= commentEnd && opensComment(line)) {
      commentEnd = endOfComment(lines, index);
    }
    return { text: line, number: index + 1, cover };
  });
}

function fenceOpenedBy(line: string): Fence | undefined {
  const match = FENCE_OPENING.exec(line);
  return match ? { marker: match[2] ?? "", inset: match[1]?.length ?? 0 } : undefined;
}

function closes({ marker, inset }: Fence, line: string): boolean {
  const trimmed = line.trim();
  return trimmed.startsWith(marker) && /^(`+|~+)$/.test(trimmed) && indentOf(line) < inset + 4;
}

function indentOf(line: string): number {
  return line.slice(0, line.length - line.trimStart().length).replaceAll("\t", "    ").length;
}

function opensComment(line: string): boolean {
  if (!line.includes("<!--") || indentOf(line) > 3 || line.trimStart().startsWith("CHECK:")) return false;
  const prose = line.replace(/`[^`]*`/g, "");
  return prose.lastIndexOf("<!--") > prose.lastIndexOf("-->");
}

/** A comment that starts a line runs until it is closed. One inside a paragraph is plain text unless it closes there. */
function endOfComment(lines: string[], start: number): number {
  const isBlock = lines[start]?.trimStart().startsWith("<!--");
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.includes("-->")) return index;
    if (!isBlock && (line.trim() === "" || line.includes("<!--"))) return start;
  }
  return isBlock ? lines.length : start;
}
