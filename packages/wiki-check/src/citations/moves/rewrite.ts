import { posix } from "node:path";
import type { LineRange } from "@jig/syntax/internal";
import type { Footnote } from "../../markdown/content.ts";
import { splitWritten, type CitedPath } from "../footnotes/paths.ts";
import type { Relocation } from "./relocate.ts";

/** A replacement in the text of a page's file, as it is saved. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A page's file, as it is saved: with any BOM and its own line ends. */
export interface SavedPage {
  file: string;
  text: string;
}

/** The edit that makes a cited path say where its code is now. Undefined where its spelling cannot be found or kept. */
export function editFor(page: SavedPage, footnote: Footnote, cited: CitedPath, to: Relocation): Edit | undefined {
  if (!cited.origin) return undefined;
  const { kind, written, start } = cited.origin;
  const [path, ...added] = to.paths;
  if (kind === "link") {
    const twins = footnote.links.filter((link) => link.href === written && link.start < start);
    const found = findWritten(page.text, footnote.line, twins.length, `(?<=\\]\\(<?)${escaped(written)}(?=[)>\\s])`);
    const address = encodeURI(posix.relative(posix.dirname(page.file), path)).replace(/[()#?]/g, percentEncoded);
    const text = address + renumbered(/#.*/.exec(written)?.[0] ?? "", to.ranges);
    return found && added.length === 0 ? { ...found, text } : undefined;
  }
  const twins = footnote.spans.filter((span) => span.code === written && span.start < start);
  const found = findWritten(page.text, footnote.line, twins.length, `\`+ ?${escaped(written)} ?\`+`);
  const { name, rest } = splitWritten(written);
  const own = (path === cited.path ? name : path) + renumbered(rest, to.ranges);
  return found && { ...found, text: [own, ...added].map((code) => `\`${code}\``).join(" and ") };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start);
  return lastFirst.reduce((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

/** The match that follows `skipped` others, from a line on. */
function findWritten(text: string, line: number, skipped: number, pattern: string): Omit<Edit, "text"> | undefined {
  const from = line === 1 ? 0 : ([...text.matchAll(/\r\n?|\n/g)][line - 2]?.index ?? text.length);
  const match = [...text.slice(from).matchAll(new RegExp(pattern, "g"))][skipped];
  return match && { start: from + match.index, end: from + match.index + match[0].length };
}

/** Keeps the way that the numbers were written: `:3-6,9` or `#L3-L6`. */
function renumbered(written: string, ranges: readonly LineRange[]): string {
  const queue = [...ranges];
  return written.replace(/(\d+)(?:([-–]L?)\d+)?/g, (all, _, dash: string | undefined) => {
    const range = queue.shift();
    if (!range) return all;
    const joint = dash ?? (written.includes("L") ? "-L" : "-");
    return range.first === range.last ? String(range.first) : `${range.first}${joint}${range.last}`;
  });
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function percentEncoded(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
