import { posix } from "node:path";
import { oneLine } from "@jig/core/internal";
import { textField } from "../markdown/front-matter.ts";
import { dissect, idOf, SPEC_FILE, type Slice } from "../specs/slice.ts";
import { isWorking } from "../specs/states.ts";
import { SPIKE_MARK, type Board, type Note, type Section } from "./parse.ts";

interface Listing {
  heading: string;
  introduction: string;
  column: string;
  /** The third cell of a slice that belongs in this table. */
  cellOf: (slice: Slice) => string | undefined;
}

const LISTINGS: Listing[] = [
  {
    heading: "## Deferred slices",
    introduction: "> Each waits for its trigger. A transition to DRAFT takes it up again.",
    column: "Resolution trigger",
    cellOf: (slice) => (slice.status === "DEFERRED" ? remark(slice, "Resolution trigger") : undefined),
  },
  {
    heading: "## Abandoned slices",
    introduction: "> Given up, for the reason shown.",
    column: "Abandonment reason",
    cellOf: (slice) => (slice.status === "ABANDONED" ? remark(slice, "Abandonment reason") : undefined),
  },
  {
    heading: "## Blocked slices",
    introduction: "> Work that waits for something else.",
    column: "Blocked on",
    cellOf: (slice) => {
      if (!isWorking(slice.status) && slice.status !== "READY_FOR_IMPLEMENTATION") return undefined;
      return remark(slice, "Blocked") || textField(dissect(slice.text).matter, "blocked_by") || undefined;
    },
  },
];

const ORPHANS = "## Notes without a slice";

/** The board for these slices. All that was written by hand stays, even a note whose slice is gone. */
export function renderBoard(board: Board, slices: readonly Slice[]): { text: string; orphans: Note[] } {
  const { noteOf, orphans } = assignNotes(board.notes, slices);
  const rows = slices.map((slice) => [...nameCells(slice), statusCell(slice), noteOf.get(slice) ?? ""]);
  const [tail, ...sections] = board.sections;
  const listingOf = ({ heading }: Section): Listing | undefined =>
    LISTINGS.find((listing) => listing.heading === heading.trimEnd());

  const others = sections.filter((section) => !listingOf(section));
  if (orphans.length > 0 && !others.some(({ heading }) => heading === ORPHANS)) {
    others.unshift({ heading: ORPHANS, lines: [""] });
  }
  const strays = orphans.map(({ folder, label, text }) => `- ${folder}, ${label}: ${text}`);
  const blocks = [
    board.preamble,
    table(["Spec", "Slice", "Status", "Notes"], rows),
    tail?.lines ?? [],
    ...LISTINGS.flatMap((listing) => {
      const kept = sections.filter((section) => listingOf(section) === listing).flatMap(({ lines }) => lines);
      return renderListing(listing, kept, slices);
    }),
    ...others.map(({ heading, lines }) =>
      heading === ORPHANS ? [heading, "", ...trimmed(lines), ...strays] : [heading, ...lines],
    ),
  ];
  const paragraphs = blocks.map((lines) => trimmed(lines).join("\n")).filter(Boolean);
  return { text: `${paragraphs.join("\n\n")}\n`, orphans };
}

function renderListing(listing: Listing, existing: string[], slices: readonly Slice[]): string[][] {
  const rows = slices.flatMap((slice) => {
    const cell = listing.cellOf(slice);
    return cell === undefined ? [] : [[...nameCells(slice), escape(cell)]];
  });
  const start = existing.findIndex((line) => /^\| *Spec\b/.test(line));
  const end = existing.findIndex((line, index) => index > start && !line.startsWith("|"));
  const above = trimmed(start < 0 ? existing : existing.slice(0, start));
  const below = trimmed(start < 0 || end < 0 ? [] : existing.slice(end));
  if (rows.length > 0) {
    const introduction = above.length > 0 ? above : [listing.introduction];
    const lines = table(["Spec", "Slice", listing.column], rows);
    // The rule stays as it is, since the Python jig's check of the board counts its dashes.
    const rule = existing[start + 1] ?? "";
    if (start >= 0 && /^(\|-+){3}\|$/.test(rule)) lines[1] = rule;
    return [[listing.heading], introduction, lines, below];
  }
  // One line of blockquote above a table was generated with it, and goes with it.
  const isGenerated = start >= 0 && below.length === 0 && above.length === 1 && above[0]?.startsWith(">");
  return isGenerated || above.length + below.length === 0 ? [] : [[listing.heading], above, below];
}

/** A note follows its slice when the label or the folder is renamed. */
function assignNotes(
  notes: readonly Note[],
  slices: readonly Slice[],
): { noteOf: Map<Slice, string>; orphans: Note[] } {
  const noteOf = new Map<Slice, string>();
  const keys = [
    (folder: string, label: string): string => `${folder}\n${label}`,
    (folder: string, label: string): string => `${folder}\n${idOf(label)}`,
    (_folder: string, label: string): string => label,
  ];
  let orphans = [...notes];
  for (const keyOf of keys) {
    const free = slices.filter((slice) => !noteOf.has(slice));
    const byKey = new Map(
      free.map((slice) => [keyOf(escape(posix.basename(slice.folder)), escape(slice.label)), slice]),
    );
    orphans = orphans.filter(({ folder, label, text }) => {
      const slice = byKey.get(keyOf(folder, label));
      if (!slice || noteOf.has(slice)) return true;
      noteOf.set(slice, text);
      return false;
    });
  }
  return { noteOf, orphans };
}

function nameCells({ folder, label, isSpike }: Slice): string[] {
  const name = posix.basename(folder);
  const address = name.replace(
    /[\s()<>|%#?]/g,
    (mark) => `%${Buffer.from(mark).toString("hex").replace(/..\B/g, "$&%")}`,
  );
  return [`[${escape(name)}](${address}/${SPEC_FILE})`, (isSpike ? SPIKE_MARK : "") + escape(label)];
}

function statusCell({ status, claimedBy }: Slice): string {
  if (status === "DONE") return "**DONE**";
  if (claimedBy === undefined || !isWorking(status)) return escape(status);
  return `${status} (${escape(claimedBy.length > 30 ? `${claimedBy.slice(0, 27)}…` : claimedBy)})`;
}

/** The text after `**Name:**` on its line. */
function remark({ text }: Slice, name: string): string {
  const start = `**${name}:**`;
  return (
    dissect(text)
      .prose.find((line) => line.startsWith(start))
      ?.slice(start.length)
      .trim() ?? ""
  );
}

function table(header: string[], rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `|${header.map((name) => "-".repeat(name.length + 2)).join("|")}|`, ...rows.map(line)];
}

function escape(text: string): string {
  return oneLine(text).replace(/\\?\|/g, "&#124;");
}

function trimmed(lines: string[]): string[] {
  const hasText = (line: string): boolean => line.trim() !== "";
  return lines.slice(Math.max(lines.findIndex(hasText), 0), lines.findLastIndex(hasText) + 1);
}
