// What tells of the past, or of a plan, is not made untrue when the code moves on.
import { memoize } from "@jig/core/internal";
import type { Doc } from "./read/document.ts";

const RECORD_NAME =
  /(?:^|\/)(?:(?:change-?log|release[-_ ]?notes)[^/]*|(?:changes|history|news|releases|whats-?new|decisions)(?:[-_.]v?\d[^/]*)?\.\w+|adr[-_]?\d[^/]*|rfc[-_][^/]*)$/i;
const RECORD_FOLDER =
  /(?:^|\/)(?:\.changeset|change-?logs?(?:\.d)?|\.?changes|newsfragments|release[-_]?notes|releases|adrs?|decisions?|(?:architecture[-_])?decision[-_](?:records|log)|rfcs|blog|_posts|\.planning|\.kiro\/specs|specs\/\d+-[^/]+)\//i;
/** `migrations.md` is more likely about a database. */
const MIGRATION = /(?:^|[/_-])(?:migrat(?:ion|ing|e)|upgrad(?:e|ing))(?![a-z])/i;
const PAST_HEADING =
  /^(?:change ?log|(?:version |release )?history|release notes|what'?s new|breaking changes|removed)\W*(?:$|in\b)|^(?:migrating|upgrading|(?:migration|upgrade) (?:guide|from|to))\b/i;
const PAST_WORDS =
  /\b(?:(?:was|were|been|got) (?:\w+ly )?(?:removed|renamed|deleted|dropped|replaced|moved|called|named)|(?:removed|renamed|dropped) (?:in|since|from) v?\d|formerly|previously|used to (?:be|live|have)|(?<!\b(?:when|if|once|until)\b[^.,;]{0,80})no longer|renamed (?:to|from)|is now (?:called|named))\b/i;

const TELLS_OF_CHANGE =
  /\b(?:remov|renam|delet|dropp|deprecat|replac|supersed|migrat)\w+|\b(?:gone|instead|old|legacy|earlier|became|is now)\b|→|\s[-=]>\s+`/i;

/** A changelog, a decision record or a plan. */
export function isRecord(path: string): boolean {
  return RECORD_NAME.test(path) || RECORD_FOLDER.test(path);
}

export function isMigrationGuide(path: string): boolean {
  return MIGRATION.test(path.split("/").slice(-2).join("/"));
}

/** Tests whether a line of a doc may name what is gone: by the doc's name, its section's heading, or its own words. */
export function pastTest(doc: Doc): (line: number) => boolean {
  if (isRecord(doc.path) || isMigrationGuide(doc.path)) return () => true;
  const sections = doc.headings.flatMap(({ text, level, line }, index) => {
    if (!PAST_HEADING.test(text)) return [];
    const next = doc.headings.find((other, at) => at > index && other.level <= level);
    return [{ first: line, end: next?.line ?? Infinity }];
  });
  return memoize(
    (line: number) =>
      sections.some(({ first, end }) => line >= first && line < end) || PAST_WORDS.test(doc.lines[line - 1] ?? ""),
  );
}

/** Whether a line, or the heading above it, speaks of a change. It asks less than `pastTest`, for text written with that change. */
export function tellsOfChange({ lines, headings }: Doc, line: number): boolean {
  const heading = headings.findLast((one) => one.line <= line)?.text ?? "";
  return TELLS_OF_CHANGE.test(lines[line - 1] ?? "") || TELLS_OF_CHANGE.test(heading);
}
