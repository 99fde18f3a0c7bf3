import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lineEndOf, sha256, today, writeAtomic } from "@jig/core/internal";
import { stringify } from "smol-toml";
import { collapseSpace } from "../markdown/words.ts";
import { FormerDates } from "../records/former-dates.ts";
import { byCodePoint } from "./order.ts";
import type { PageSource } from "./page.ts";
import type { Place } from "./place.ts";
import { tomlString } from "./toml-edit.ts";
import { readToml } from "./toml.ts";
import { collectedPages, type Outline } from "./wiki.ts";

export const DATES_NAME = "UPDATED.toml";

/** A page's entry in UPDATED.toml. Days are `YYYY-MM-DD`; what is absent is empty. */
export interface PageRecord {
  updated: string;
  digest: string;
  audited: string;
  /** Keys that are not ours, which a rewrite keeps. */
  others?: Record<string, unknown>;
}

export function readDates(place: Place): Map<string, PageRecord> {
  const toml = readToml(place, DATES_NAME);
  const entries = toml.keys().map((id): [string, PageRecord] => {
    const entry = toml.table(id);
    const others = Object.entries(entry.values).filter(([key]) => !["updated", "digest", "audited"].includes(key));
    const record = { updated: entry.scalar("updated"), digest: entry.text("digest"), audited: entry.scalar("audited") };
    return [id, others.length > 0 ? { ...record, others: Object.fromEntries(others) } : record];
  });
  return new Map(entries);
}

export function pageDigest(wiki: Outline, page: PageSource): string {
  const goals = page.id === "goals" ? collectedPages(wiki) : [];
  return sha256(page.source + goals.map(({ title, intent }) => `\n${title}\n${collapseSpace(intent)}`).join(""));
}

/** Whether a page is as it was when its date was recorded. Losing the last newline is no change. */
export function isDated(wiki: Outline, page: PageSource): boolean {
  const recorded = wiki.dates.get(page.id)?.digest;
  if (recorded === pageDigest(wiki, page)) return true;
  return !page.source.endsWith("\n") && recorded === pageDigest(wiki, { ...page, source: `${page.source}\n` });
}

/**
 * The records as a build leaves them: a changed or new page is dated today, and a page that is gone has none. A page
 * that was renamed or is back keeps its record, and one whose edit was undone gets its earlier date.
 */
export function refreshedDates(wiki: Outline): Map<string, PageRecord> {
  const former = new FormerDates(wiki);
  const entries = [...wiki.pages.values()].map((page): [string, PageRecord] => {
    const digest = pageDigest(wiki, page);
    const record = wiki.dates.get(page.id) ?? former.lastOf(page.id, digest)?.[1];
    const dated = record?.digest === digest || isDated(wiki, page) ? record : former.withDigest(page.id, digest)?.[1];
    return [page.id, { audited: "", ...record, updated: dated?.updated || today(), digest }];
  });
  return new Map(entries);
}

/** Rewrites UPDATED.toml, unless it says the same already. Its opening comments and its line ends stay. */
export function writeDates(place: Place, records: ReadonlyMap<string, PageRecord>): void {
  const tables = format(records);
  if (tables === format(readDates(place))) return;
  const path = join(place.folder, DATES_NAME);
  const before = existsSync(path) ? readFileSync(path, "utf8") : "";
  const opening = /^\uFEFF?(?:[ \t]*(?:#.*)?\r?\n)*/.exec(before)?.[0] ?? "";
  writeAtomic(path, opening + tables.replaceAll("\n", lineEndOf(before)));
}

function format(records: ReadonlyMap<string, PageRecord>): string {
  const sorted = [...records].sort(([a], [b]) => byCodePoint(a, b));
  return sorted
    .map(([id, { updated, digest, audited, others }]) => {
      const header = `[${tomlString(id)}]`;
      const values = { updated, digest, ...(audited === "" ? {} : { audited }), ...others };
      return stringify({ [id]: values }).replace(/^.*/, () => header);
    })
    .join("\n");
}
