import { outline } from "../markdown/outline.ts";
import { listingHeaded } from "./listings.ts";
import { cellsOf, isRule, keysOf, readRow, type Table } from "./table.ts";

/** What stands from one `## ` heading to the next. A board is a list of them, and all of its text is in one. */
export interface Section {
  /** Empty for the text before the first heading. */
  heading: string;
  /** The lines before its table, the heading's too. Without a table, all of its lines. */
  above: string[];
  /** Only a table that we generate. Any other is text. */
  table?: Table;
  below: string[];
}

const SPEC_LINK = /\[.*\]\([^)]*spec\.md\)/;

export function parseBoard(text: string): Section[] {
  const { lines, prose } = outline(text);
  const starts = prose.flatMap((line, index) => (line.startsWith("## ") ? [index] : []));
  const parts = [0, ...starts].map((start, index) => ({
    heading: index === 0 ? "" : (prose[start]?.trimEnd() ?? ""),
    lines: lines.slice(start, starts[index]),
    prose: prose.slice(start, starts[index]),
  }));
  const others = parts.filter(({ heading }) => !listingHeaded(heading));
  // A table of the user's own may have the columns Spec and Slice too.
  const isMain = others.some(({ prose }) => prose.some(isFullHeader)) ? isFullHeader : isHeader;
  const main = others.find(({ prose }) => prose.some(isMain));
  return parts.map((part) => {
    const start = part.prose.findIndex(part === main ? isMain : isHeader);
    const hasTable = part === main || (start >= 0 && listingHeaded(part.heading));
    if (!hasTable) return { heading: part.heading, above: part.lines, below: [] };
    return {
      heading: part.heading,
      above: part.lines.slice(0, start),
      ...readTable(part.lines.slice(start), part.prose.slice(start)),
    };
  });
}

export function hasMainTable({ heading, table }: Section): boolean {
  return table !== undefined && !listingHeaded(heading);
}

export function isSpecLink(cell: string): boolean {
  return SPEC_LINK.test(cell);
}

/** Takes the lines from a header to the end of its section. */
function readTable(lines: string[], prose: string[]): Pick<Section, "table" | "below"> {
  const [header = "", second = ""] = prose;
  const table: Table = { columns: cellsOf(header), rule: isRule(second) ? second.trimEnd() : "", rows: [] };
  const below: string[] = [];
  let place: "our table" | "another table" | "text" = "our table";
  for (let index = 1; index < lines.length; index++) {
    const line = prose[index] ?? "";
    if (!line.startsWith("|")) place = "text";
    else if (line === header) place = "our table";
    else if (place === "text" && isRule(prose[index + 1] ?? "")) place = "another table";
    const row = readRow(line, table.columns);
    // A row below a stray line of text still belongs to the table, if it links to a spec.
    const isStrayRow = place === "text" && line.startsWith("|") && isSpecLink(row.get("spec") ?? "");
    if (place !== "our table" && !isStrayRow) below.push(lines[index] ?? "");
    else if (!/^[\s:|-]*$/.test(line) && line !== header) table.rows.push(row);
  }
  return { table, below };
}

function isHeader(line: string): boolean {
  return hasColumns(line, ["spec", "slice"]);
}

function isFullHeader(line: string): boolean {
  return hasColumns(line, ["spec", "slice", "status"]);
}

function hasColumns(line: string, wanted: string[]): boolean {
  const keys = line.startsWith("|") ? keysOf(cellsOf(line)) : [];
  return wanted.every((key) => keys.includes(key));
}
