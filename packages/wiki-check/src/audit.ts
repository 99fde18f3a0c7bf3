import { today } from "@jig/core/internal";
import { fingerprintPages } from "./citations/fingerprint-pages.ts";
import { writeFingerprints } from "./citations/record.ts";
import { isDated, writeDates } from "./model/dates.ts";
import { loadWiki } from "./model/load.ts";
import { findPage, pageAdvice } from "./model/names.ts";
import type { Page } from "./model/page.ts";
import type { Place } from "./model/place.ts";
import { Stoppage } from "./model/stoppage.ts";
import type { Wiki } from "./model/wiki.ts";

export interface Audit {
  /** The ids of the pages. */
  audited: string[];
  date: string;
}

/** Records that pages were held against their code today, and that code's fingerprints. If any one is refused, nothing is recorded. */
export async function auditPages(place: Place, names: readonly string[] | "all"): Promise<Audit> {
  const wiki = await loadWiki(place);
  const pages = names === "all" ? auditablePages(wiki) : [...new Set(names.map((name) => namedPage(wiki, name)))];
  const date = today();
  const records = new Map(wiki.dates);
  for (const page of pages) {
    const record = records.get(page.id);
    if (!record || !isDated(wiki, page)) {
      throw new Stoppage("the page's date is out of date; run `wiki build`, then audit it again", page.file);
    }
    records.set(page.id, { ...record, audited: date });
  }
  writeFingerprints(place, await fingerprintPages(wiki, pages));
  writeDates(place, records);
  return { audited: pages.map(({ id }) => id), date };
}

function auditablePages({ pages, isExcluded }: Wiki): Page[] {
  return [...pages.values()].filter(({ needsCitations, file }) => needsCitations && !isExcluded(file));
}

function namedPage(wiki: Wiki, name: string): Page {
  const page = findPage(wiki, name);
  if (!page) throw new Stoppage(`the wiki has no page "${name}"; ${pageAdvice(wiki, name)}`);
  if (page.needsCitations) return page;
  const sentence = "the page has `goals = false`, so it needs no citations and takes no audit; leave it out";
  throw new Stoppage(sentence, page.file, page.frontMatter.line("goals"));
}
