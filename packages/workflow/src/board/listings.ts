import { textField } from "../markdown/front-matter.ts";
import { dissect, type Slice } from "../specs/slice.ts";
import { isWorking } from "../specs/states.ts";

/** A section below the main table that lists the slices in one situation. */
export interface Listing {
  heading: string;
  introduction: string;
  column: string;
  /** The third cell of a slice that belongs in this table. */
  cellOf: (slice: Slice) => string | undefined;
}

export const LISTINGS: Listing[] = [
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
    cellOf: (slice: Slice): string | undefined => {
      if (!isWorking(slice.status) && slice.status !== "READY_FOR_IMPLEMENTATION") return undefined;
      return remark(slice, "Blocked") || textField(dissect(slice.text).matter, "blocked_by") || undefined;
    },
  },
];

export function listingHeaded(heading: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.heading === heading);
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
