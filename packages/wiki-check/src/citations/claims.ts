import { sha256 } from "@jig/core/internal";
import type { CitingPage } from "./citing.ts";
import type { Citation, Note } from "./survey/citation.ts";

/** A sentence, table row or infobox row that cites something, with the footnotes that it cites. */
export interface Claim {
  page: CitingPage;
  line: number;
  text: string;
  notes: Note[];
}

/** The claims that cite any of these footnotes, in the order of their pages. */
export function claimsCiting(notes: readonly Note[]): Claim[] {
  const byPage = new Map<CitingPage, Map<string, Note[]>>();
  for (const note of notes) {
    const byKey = byPage.get(note.page) ?? new Map<string, Note[]>();
    byKey.set(note.footnote.key, [...(byKey.get(note.footnote.key) ?? []), note]);
    byPage.set(note.page, byKey);
  }
  return [...byPage].flatMap(([page, byKey]) => {
    const rows = page.infobox.flatMap((group) => group.rows);
    const all = [
      ...rows.map(({ label, value, note, keys, line }) => {
        return { text: `${label}: ${value}${note && ` (${note})`}`, keys, line };
      }),
      ...page.statements,
    ];
    return all
      .map(({ text, line, keys }) => ({
        page,
        line,
        text,
        notes: [...new Set(keys)].flatMap((key) => byKey.get(key) ?? []),
      }))
      .filter((claim) => claim.notes.length > 0);
  });
}

/** How the record remembers a claim's words. */
export function claimHash({ text }: Claim): string {
  return sha256(text).slice(0, 8);
}

/** Whether code that the audit saw differs now, or is gone. */
export function hasChanged({ status, recorded, targets }: Citation): boolean {
  if (status === "file") return targets.some(({ state }) => state === "changed");
  return recorded !== undefined && (status === "missing" || status === "folder");
}
