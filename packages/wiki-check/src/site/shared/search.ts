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
  /** What was looked for, folded, for marking in the results. */
  stems: string[];
}

interface Term {
  word: string;
  stem: string;
}

const MOST_RESULTS = 30;
const SNIPPET = { before: 50, length: 170 };

/**
 * Finds the pages that hold every word of a query. It scans the text rather than an index of words: that is quick
 * enough for ten thousand pages, needs no second copy of them, and works inside identifiers and unspaced scripts.
 */
export function createSearch(pages: SearchPage[]): (query: string) => Found {
  const folded = pages.map((page) => ({
    page,
    title: fold(page.title),
    parts: page.parts.map((part) => ({ part, heading: fold(part.heading), text: fold(part.text) })),
  }));
  return (query) => {
    const terms = termsOf(query);
    const stems = terms.map(({ stem }) => stem);
    const phrase = terms.map(({ word }) => word).join(" ");
    const hits = folded.flatMap(({ page, title, parts }) => {
      const holds = (stem: string): boolean =>
        title.includes(stem) || parts.some(({ heading, text }) => heading.includes(stem) || text.includes(stem));
      if (terms.length === 0 || !stems.every(holds)) return [];
      const scores = parts.map(({ heading, text }) => 3 * score(heading, terms, phrase) + score(text, terms, phrase));
      const best = Math.max(0, ...scores);
      const isNamed = stems.every((stem) => title.includes(stem));
      const rank = 8 * score(title, terms, phrase) + (title === phrase ? 100 : 0) + best;
      return [{ page, rank, match: parts[isNamed ? 0 : scores.indexOf(best)] }];
    });
    const results = hits
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MOST_RESULTS)
      .map(({ page, match }) => ({
        title: page.title,
        heading: match?.part.heading ?? "",
        href: match?.part.anchor ? `${page.href}#${match.part.anchor}` : page.href,
        snippet: match ? snippetOf(match.part.text, match.text, [phrase, ...stems]) : "",
      }));
    return { total: hits.length, results, stems };
  };
}

/** Lower case without accents, and as long as before, so that a position in it is a position in the text. */
export function fold(text: string): string {
  return text
    .replace(/[\u00c0-\u024f\u0370-\u04ff\u1e00-\u1fff]/g, (letter) => letter.normalize("NFD").charAt(0))
    .toLowerCase()
    .replaceAll("ς", "σ");
}

function termsOf(query: string): Term[] {
  const words = fold(query.normalize("NFC")).match(/[^\s"“”?,]+/g) ?? [];
  // Without its English ending, "retries" also finds "retry" and "retried".
  return words.map((word) => ({ word, stem: /^([a-z]{4,}?)(ies|ied|ing|ed|es|s|e|y)$/.exec(word)?.[1] ?? word }));
}

/** A whole word counts for more than the start of one, and that for more than its middle. Repeats add a little. */
function score(text: string, terms: Term[], phrase: string): number {
  let total = terms.length > 1 && text.includes(phrase) ? 4 : 0;
  for (const { word, stem } of terms) {
    let best = 0;
    let count = 0;
    for (let at = text.indexOf(stem); at >= 0 && count < 8; at = text.indexOf(stem, at + stem.length)) {
      const starts = !/\w/.test(text.charAt(at - 1));
      const isWhole = starts && text.startsWith(word, at) && !/\w/.test(text.charAt(at + word.length));
      best = Math.max(best, isWhole ? 3 : starts ? 2 : 0.5);
      count += 1;
    }
    total += best + count / 8;
  }
  return total;
}

function snippetOf(text: string, folded: string, wanted: string[]): string {
  const at = wanted.map((word) => folded.indexOf(word)).find((index) => index >= 0) ?? 0;
  const from = Math.max(0, at - SNIPPET.before);
  const to = from + SNIPPET.length;
  let snippet = text.slice(from, to);
  if (from > 0) snippet = `…${snippet.replace(/^\S{0,20} /, "")}`;
  return to < text.length ? `${snippet.replace(/ \S{0,20}$/, "")}…` : snippet;
}
