import { CODE } from "../markdown/passage.ts";
import { collapseSpace } from "../markdown/words.ts";
import type { WikiSettings } from "../model/settings.ts";

/** Finds the first refused phrase of a text. */
export type Finder = (text: string) => string | undefined;

/** Makes a text fit to be searched, by blanking out what may stay. */
export type Blanker = (text: string) => string;

const WORD_CHARACTER = "[\\p{L}\\p{N}_]";
/** What marks a run of characters as a path, an address or a file name: `/etc/hosts`, `etc/passwd`, `robust.js`. */
const PATH = /^\W*[/\\]|[/\\].*[/\\]|[\p{L}\p{N}][.@]\p{Ll}|\betc\//u;
const LONGEST_PATH = 200;

/** `patterns` are regular expressions, matched as whole words in any case. */
export function phraseFinder(patterns: readonly string[]): Finder {
  if (patterns.length === 0) return () => undefined;
  const pattern = wholeWords(patterns);
  return (text) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (!isInPath(text, match.index)) return match[0];
    }
    return undefined;
  };
}

/** Finds one of these words at the start of a text, after any quotes or symbols. */
export function openingFinder(words: readonly string[]): Finder {
  const pattern = new RegExp(`^[^\\p{L}\\p{N}_\`${CODE}]*(${words.join("|")})(?!${WORD_CHARACTER})`, "iu");
  return (text) => pattern.exec(text)?.[1];
}

/** The pattern of a word or phrase from wiki.toml. */
export function literal(phrase: string): string {
  return collapseSpace(phrase).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Gives, for a page's id, the blanker of the words and phrases that wiki.toml allows there. */
export function allowances({ words }: WikiSettings): (id: string) => Blanker {
  const everywhere = blanker(words.allow);
  return (id) => {
    const own = words.allowOn.get(id);
    return own ? blanker([...words.allow, ...own]) : everywhere;
  };
}

/** A field of the front matter on one line, with its code blanked out. */
export function fieldProse(text: string): string {
  return collapseSpace(text).replace(/(`+)[^`]+\1/g, CODE);
}

function blanker(phrases: readonly string[]): Blanker {
  const patterns = phrases.map(literal).filter(Boolean);
  if (patterns.length === 0) return (text) => text;
  const pattern = wholeWords(patterns.sort((a, b) => b.length - a.length));
  return (text) => text.replace(pattern, CODE);
}

function wholeWords(patterns: readonly string[]): RegExp {
  // A phrase may be held together by non-breaking spaces.
  const any = patterns.join("|").replaceAll(" ", "\\s");
  return new RegExp(`(?<!${WORD_CHARACTER})(?:${any})(?!${WORD_CHARACTER})`, "giu");
}

function isInPath(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - LONGEST_PATH), offset);
  const [after = ""] = text.slice(offset, offset + LONGEST_PATH).split(" ", 1);
  return PATH.test(before.slice(before.lastIndexOf(" ") + 1) + after);
}
