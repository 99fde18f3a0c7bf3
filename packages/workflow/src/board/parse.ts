import { outline } from "../markdown/outline.ts";

export interface Note {
  folder: string;
  label: string;
  text: string;
}

export interface Section {
  /** The whole heading line. Empty for what follows the main table directly. */
  heading: string;
  lines: string[];
}

/** A board, taken apart into what is generated and what must be kept. */
export interface Board {
  preamble: string[];
  notes: Note[];
  sections: Section[];
}

export const SPIKE_MARK = "🔬 ";

export function parseBoard(text: string): Board {
  const { lines, prose } = outline(text);
  const found = prose.findIndex((line) => /^\| *Spec *\| *Slice\b/i.test(line));
  const start = found < 0 ? lines.length : found;
  const sections: Section[] = [{ heading: "", lines: [] }];
  const notes: Note[] = [];
  let isInTable = true;
  for (let index = start + 1; index < lines.length; index++) {
    const [line = "", visible = ""] = [lines[index], prose[index]];
    // A row below a stray line of text still belongs to the table, if it links to a spec.
    const isRow: boolean = isInTable ? visible.startsWith("|") : /^\| *\[[^\]]*\]\([^)]*spec\.md\)/.test(visible);
    isInTable &&= isRow;
    if (visible.startsWith("## ")) sections.push({ heading: line, lines: [] });
    else if (isRow && sections.length === 1) notes.push(...noteIn(line));
    else sections.at(-1)?.lines.push(line);
  }
  return { preamble: lines.slice(0, start), notes, sections };
}

function noteIn(row: string): Note[] {
  const cells = row
    .trim()
    .replace(/(?<!\\)\|$/, "")
    .split(/(?<!\\)\|/);
  const [, spec = "", label = "", , ...rest] = cells;
  // A pipe that was typed into a note splits it into more cells.
  const text = rest.join("&#124;").trim();
  if (/^[\s:-]*$/.test(spec + label + text) || text === "") return [];
  const folder = /\[(.*)\]\(/.exec(spec)?.[1] ?? spec.trim();
  return [{ folder, label: label.trim().replace(SPIKE_MARK, ""), text }];
}
