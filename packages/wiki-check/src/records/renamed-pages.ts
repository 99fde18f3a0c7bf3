import { sha256 } from "@jig/core/internal";
import { claimHash, claimsCiting } from "../citations/claims.ts";
import { readFingerprints, sentencesOf, type Fingerprints } from "../citations/record.ts";
import { notesOf } from "../citations/survey/survey.ts";
import { readContent } from "../markdown/content.ts";
import { parseMarkdown } from "../markdown/parser.ts";
import type { Page, PageSource } from "../model/page.ts";
import { wikiFile } from "../model/place.ts";
import type { Outline } from "../model/wiki.ts";

/** Whether a record's page is gone. An excluded page may only have been left out. */
export function isGone(wiki: Outline, id: string): boolean {
  return !wiki.pages.has(id) && !wiki.isExcluded(wikiFile(wiki, `pages/${id}.md`));
}

/** The wiki's fingerprints, with those of a renamed page under its new id. */
export function readAudits(wiki: Outline): Fingerprints {
  const fingerprints = readFingerprints(wiki);
  for (const [id, formerId] of renamedPages(wiki, fingerprints)) {
    const record = fingerprints.get(formerId);
    if (record && !fingerprints.has(id)) fingerprints.set(id, record);
    fingerprints.delete(formerId);
  }
  return fingerprints;
}

/** The former id of each renamed page. A page is known by its text, or else by what its audit recorded. */
export function renamedPages(wiki: Outline, fingerprints: Fingerprints): Map<string, string> {
  const gone = new Set([...wiki.dates.keys(), ...fingerprints.keys()].filter((id) => isGone(wiki, id)));
  const renames = new Map<string, string>();
  if (gone.size === 0) return renames;
  const pair = (id: string, formerId: string | undefined): void => {
    if (formerId !== undefined && !renames.has(id) && gone.delete(formerId)) renames.set(id, formerId);
  };
  const pages = [...wiki.pages.values()].filter(({ id }) => !fingerprints.has(id));
  const byDigest = new Map([...gone].map((id) => [wiki.dates.get(id)?.digest, id]));
  for (const { id, source } of pages) if (!wiki.dates.has(id)) pair(id, byDigest.get(sha256(source)));

  const audited = new Map([...fingerprints].filter(([id]) => gone.has(id)));
  const unpaired = audited.size > 0 ? pages.filter(({ id }) => !renames.has(id)) : [];
  const likenesses = unpaired.flatMap((page) => likenessesOf(page, audited));
  for (const { id, formerId } of likenesses.sort((a, b) => b.share - a.share)) pair(id, formerId);
  return renames;
}

interface Likeness {
  id: string;
  formerId: string;
  /** How many of the record's sentences and files the page has. */
  share: number;
}

/** The records of which a page has a sentence, and at least half of the sentences and files together. */
function likenessesOf(source: PageSource | Page, records: Fingerprints): Likeness[] {
  const page = "statements" in source ? source : { ...source, ...readContent(parseMarkdown(source.body), source) };
  const notes = notesOf(page);
  const sentences = new Set(claimsCiting(notes).map(claimHash));
  const paths = new Set(notes.flatMap(({ citations }) => citations.map(({ cited }) => cited.path)));
  return [...records].flatMap(([formerId, record]) => {
    const recorded = [...sentencesOf(record)];
    const sameSentences = recorded.filter((hash) => sentences.has(hash)).length;
    const sameFiles = [...record.files.keys()].filter((path) => paths.has(path)).length;
    const share = (sameSentences + sameFiles) / (recorded.length + record.files.size);
    return sameSentences > 0 && share >= 0.5 ? [{ id: page.id, formerId, share }] : [];
  });
}
