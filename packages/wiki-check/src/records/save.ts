import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { today, withLockFile } from "@jig/core/internal";
import { PAGE_RECORD, readFingerprints, writeFingerprints, type Fingerprints } from "../citations/record.ts";
import { pageDigest, readDates, refreshedDates, writeDates, type PageRecord } from "../model/dates.ts";
import type { Place } from "../model/place.ts";
import type { Outline } from "../model/wiki.ts";
import { datesSetAside, FormerDates } from "./former-dates.ts";
import { isGone, readAudits } from "./renamed-pages.ts";
import { SetAside } from "./set-aside.ts";

/** What an audit or a fix records of its pages. */
export interface Update {
  /** The ids of the pages to date. */
  pages: readonly string[];
  fingerprints: Fingerprints;
  /** The day of the audit. A fix leaves that as it was. */
  audited?: string;
}

/** Runs `write` while no other `wiki` process writes records in this folder. It must read them afresh. */
export function withRecordsLocked<T>({ folder }: Place, write: () => T): Promise<T> {
  return withLockFile(join(folder, ".wiki.lock"), "wiki", write);
}

/** Dates every page, as a build does. The audit of a page that was renamed, or is back, goes with its date. */
export async function saveDates(outline: Outline): Promise<void> {
  const current = (): Outline => ({ ...outline, dates: readDates(outline) });
  const before = current();
  // With nothing to record, a wiki in a read-only folder can still be published.
  if (isDeepStrictEqual(refreshedDates(before), before.dates)) return;
  await withRecordsLocked(outline, () => {
    const wiki = current();
    const dates = refreshedDates(wiki);
    if ([...dates].some(([id, { audited }]) => audited !== "" && !wiki.dates.has(id))) {
      const audits = restoredAudits(wiki);
      if (audits.size > 0) writeFingerprints(wiki, audits);
    }
    replaceDates(wiki, dates);
  });
}

/** Lays an update over the records as they are now. Call it under `withRecordsLocked`. */
export function writeUpdate(outline: Outline, { pages, fingerprints, audited }: Update): void {
  const wiki = { ...outline, dates: readDates(outline) };
  const own = new Set(pages);
  const dates = new Map<string, PageRecord>();
  for (const [id, fresh] of refreshedDates(wiki)) {
    // The goals page shows the intents of the others, and a renamed page's date must move with its audit.
    const isDue = own.has(id) || id === "goals" || (!wiki.dates.has(id) && fresh.audited !== "");
    const record = isDue ? fresh : wiki.dates.get(id);
    if (record) dates.set(id, audited !== undefined && own.has(id) ? { ...record, audited } : record);
  }
  const audits = [...restoredAudits(wiki), ...fingerprints];
  auditsSetAside(wiki).add(audits.filter(([id]) => isGone(wiki, id)));
  if (audits.length > 0) writeFingerprints(wiki, new Map(audits.filter(([id]) => !isGone(wiki, id))));
  replaceDates(wiki, dates);
}

/** The fingerprints, with those of pages that were renamed, or that have come back since an audit dropped theirs. */
export function restoredAudits(wiki: Outline): Fingerprints {
  const audits = readAudits(wiki);
  const returned = [...wiki.pages.values()].filter(({ id }) => !wiki.dates.has(id) && !audits.has(id));
  if (returned.length === 0) return audits;
  const former = new FormerDates(wiki);
  const known = new Map([...auditsSetAside(wiki).read().reverse(), ...readFingerprints(wiki)]);
  for (const page of returned) {
    const [formerId = page.id] = former.lastOf(page.id, pageDigest(wiki, page)) ?? [];
    const record = known.get(formerId);
    if (record) audits.set(page.id, record);
  }
  return audits;
}

function replaceDates(wiki: Outline, dates: Map<string, PageRecord>): void {
  const day = today();
  // Undoing an edit back to a text of today would give today's date anyway.
  const isLost = ([id, { digest, updated }]: [string, PageRecord]): boolean =>
    !dates.has(id) || (dates.get(id)?.digest !== digest && updated !== day);
  datesSetAside(wiki).add([...wiki.dates].filter(isLost));
  writeDates(wiki, dates);
}

function auditsSetAside(place: Place) {
  return new SetAside(place, "audits", PAGE_RECORD);
}
