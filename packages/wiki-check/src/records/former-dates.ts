import { CannotGrade } from "@jig/core/internal";
import * as z from "zod/mini";
import { readFingerprints, type Fingerprints } from "../citations/record.ts";
import type { PageRecord } from "../model/dates.ts";
import type { Place } from "../model/place.ts";
import type { Outline } from "../model/wiki.ts";
import { isGone, renamedPages } from "./renamed-pages.ts";
import { SetAside } from "./set-aside.ts";

const RECORD = z.object({
  updated: z.string(),
  digest: z.string(),
  audited: z.string(),
  others: z.optional(z.record(z.string(), z.unknown())),
});

export function datesSetAside(place: Place): SetAside<PageRecord> {
  return new SetAside(place, "dates", RECORD);
}

/** Finds the records that a page had under another name, or before it was away or edited. It reads only when asked. */
export class FormerDates {
  private readonly wiki: Outline;
  private renames: Map<string, string> | undefined;
  private setAside: [string, PageRecord][] | undefined;

  constructor(wiki: Outline) {
    this.wiki = wiki;
  }

  /** The id under which a page that UPDATED.toml lacks was known, with its last record. */
  lastOf(id: string, digest: string): [id: string, record: PageRecord] | undefined {
    this.renames ??= renamedPages(this.wiki, this.fingerprints());
    const formerId = this.renames.get(id) ?? id;
    const record = this.wiki.dates.get(formerId);
    if (record) return [formerId, record];
    return this.all().find(([own]) => own === formerId) ?? this.withDigest(id, digest);
  }

  /** The record from when the page last had this text. */
  withDigest(id: string, digest: string): [id: string, record: PageRecord] | undefined {
    return this.all().find(([own, record]) => record.digest === digest && (own === id || isGone(this.wiki, own)));
  }

  private all(): [string, PageRecord][] {
    return (this.setAside ??= datesSetAside(this.wiki).read());
  }

  /** Dates can be recorded while the fingerprints are damaged. */
  private fingerprints(): Fingerprints {
    try {
      return readFingerprints(this.wiki);
    } catch (error) {
      if (error instanceof CannotGrade) return new Map();
      throw error;
    }
  }
}
