import { fold, holds, queryReader, rate, type Query, type Term } from "./terms.ts";

/** One approved page, as search reads it. The first part is the text above the first heading. */
export interface SearchPage {
  title: string;
  href: string;
  parts: { heading: string; anchor: string; text: string }[];
}

export interface SearchResult {
  title: string;
  heading: string;
  href: string;
  snippet: string;
}

export interface Found {
  total: number;
  results: SearchResult[];
  /** For marking in the results. */
  query: Query;
}

const MOST_RESULTS = 30;
const SNIPPET = { before: 50, length: 170 };

/**
 * Finds the pages that hold every word of a query. It scans the text rather than an index of words: that is quick
 * enough for ten thousand pages, needs no second copy of them, and works inside identifiers and unspaced scripts.
 */
export function createSearch(pages: SearchPage[]): (typed: string) => Found {
  const folded = pages.map((page) => ({
    page,
    title: fold(page.title),
    parts: page.parts.map((part) => ({ part, heading: fold(part.heading), text: fold(part.text) })),
  }));
  const readQuery = queryReader(
    folded.flatMap(({ title, parts }) => [title, ...parts.flatMap(({ heading, text }) => [heading, text])]),
  );
  return (typed) => {
    const query = readQuery(typed);
    const { terms, phrase } = query;
    const score = (text: string): number => rate(text, query).score;
    const hits = folded.flatMap(({ page, title, parts }) => {
      const isOnPage = (term: Term): boolean =>
        holds(title, term) || parts.some(({ heading, text }) => holds(heading, term) || holds(text, term));
      if (terms.length === 0 || !terms.every(isOnPage)) return [];
      const scores = parts.map(({ heading, text }) => 3 * score(heading) + score(text));
      const best = Math.max(0, ...scores);
      const isNamed = terms.every((term) => holds(title, term));
      const rank = 8 * score(title) + (title === phrase ? 100 : 0) + best;
      return [{ page, rank, match: parts[isNamed ? 0 : scores.indexOf(best)] }];
    });
    const results = hits
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MOST_RESULTS)
      .map(({ page, match }) => ({
        title: page.title,
        heading: match?.part.heading ?? "",
        href: match?.part.anchor ? `${page.href}#${match.part.anchor}` : page.href,
        snippet: match ? snippetOf(match.part.text, rate(match.text, query).at) : "",
      }));
    return { total: hits.length, results, query };
  };
}

function snippetOf(text: string, at: number): string {
  const from = Math.max(0, at - SNIPPET.before);
  const to = from + SNIPPET.length;
  let snippet = text.slice(from, to);
  if (from > 0) snippet = `…${snippet.replace(/^\S{0,20} /, "")}`;
  return to < text.length ? `${snippet.replace(/ \S{0,20}$/, "")}…` : snippet;
}
