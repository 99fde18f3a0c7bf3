import type { Slice } from "../specs/slice.ts";
import { isWorking } from "../specs/states.ts";
import { parseMergedBoard } from "./conflicts.ts";
import { listingHeaded, LISTINGS, type Listing } from "./listings.ts";
import { hasMainTable, type Section } from "./parse.ts";
import { escape, regenerate, type Note } from "./rows.ts";
import { joinTables, tableLines, type Table } from "./table.ts";

const ORPHANS = "## Notes without a slice";

/** The board with its tables regenerated in place. All that was written by hand stays, even a note whose row is gone. */
export function renderBoard(text: string, slices: readonly Slice[]): { text: string; orphans: Note[] } {
  const sections = parseMergedBoard(text);
  const orphans = [
    ...updateMainTable(sections, slices),
    ...LISTINGS.flatMap((listing) => updateListing(sections, listing, slices)),
  ];
  keepNotes(sections, orphans);
  const lines = sections.flatMap(({ above, table, below }) => [
    ...above,
    ...(table ? tableLines(table) : []),
    ...below,
  ]);
  return { text: lines.join("\n"), orphans };
}

function updateMainTable(sections: Section[], slices: readonly Slice[]): Note[] {
  const firstListing = sections.findIndex(({ heading }) => listingHeaded(heading));
  const section = sections.find(hasMainTable) ?? sections.at(firstListing < 0 ? -1 : firstListing - 1);
  if (!section) return [];
  const found = section.table ?? newTable("Status", "Notes");
  const { table, orphans } = regenerate(found, "Status", new Map(slices.map((slice) => [slice, statusCell(slice)])));
  putTable(section, table);
  return orphans;
}

function updateListing(sections: Section[], listing: Listing, slices: readonly Slice[]): Note[] {
  const { heading, introduction, column, cellOf } = listing;
  const cells = slices.flatMap((slice) => {
    const cell = cellOf(slice);
    return cell === undefined ? [] : [[slice, escape(cell)] as const];
  });
  // A merge by hand can leave the section twice.
  const found = sections.filter((candidate) => candidate.heading === heading);
  const existing = joinTables(found.map(({ table }) => table)) ?? newTable(column);
  const { table, orphans } = regenerate(existing, column, new Map(cells));
  if (table.rows.length > 0) {
    const earlier = LISTINGS.slice(0, LISTINGS.indexOf(listing));
    putTable(found.shift() ?? addSection(sections, [heading, "", introduction, ""], earlier), table);
  }
  for (const section of found.filter((other) => other.table)) removeTable(sections, section, listing);
  return orphans;
}

/** The section goes with its table, unless it holds text of the user's. */
function removeTable(sections: Section[], section: Section, { heading, introduction }: Listing): void {
  const lines = [...withoutBlankEnd(section.above), ...section.below];
  const isAllOurs = lines.every((line) => ["", heading, introduction].includes(line.trimEnd()));
  sections.splice(sections.indexOf(section), 1, ...(isAllOurs ? [] : [{ heading, above: lines, below: [] }]));
}

function keepNotes(sections: Section[], orphans: readonly Note[]): void {
  if (orphans.length === 0) return;
  const section = sections.find(({ heading }) => heading === ORPHANS) ?? addSection(sections, [ORPHANS], LISTINGS);
  const lines = withoutBlankEnd(section.above);
  const items = new Set(orphans.map(({ folder, label, text }) => `- ${folder}, ${label}: ${text}`));
  const added = [...items].filter((item) => !lines.includes(item));
  section.above = [...lines, ...(lines.at(-1)?.startsWith("- ") ? [] : [""]), ...added, ""];
}

/** Adds a section after the main table and after those of the `earlier` listings that the board has. */
function addSection(sections: Section[], lines: string[], earlier: readonly Listing[]): Section {
  const index = sections.findLastIndex(
    (section) => hasMainTable(section) || earlier.some(({ heading }) => heading === section.heading),
  );
  const previous = sections[index];
  const ending = previous?.table ? previous.below : previous?.above;
  if (ending?.at(-1) !== "") ending?.push("");
  const section = { heading: lines[0] ?? "", above: lines, below: [] };
  sections.splice(index + 1, 0, section);
  return section;
}

/** A section that had no table gets it at its end. */
function putTable(section: Section, table: Table): void {
  if (!section.table) {
    const text = withoutBlankEnd(section.above);
    section.above = text.length > 0 ? [...text, ""] : [];
    section.below = [""];
  }
  section.table = table;
}

function newTable(...columns: string[]): Table {
  return { columns: ["Spec", "Slice", ...columns], rule: "", rows: [] };
}

function statusCell({ status, claimedBy }: Slice): string {
  if (status === "DONE") return "**DONE**";
  if (claimedBy === undefined || !isWorking(status)) return escape(status);
  return `${status} (${escape(claimedBy.length > 30 ? `${claimedBy.slice(0, 27)}…` : claimedBy)})`;
}

function withoutBlankEnd(lines: string[]): string[] {
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== "") + 1);
}
