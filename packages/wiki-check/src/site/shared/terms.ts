import { stem } from "porter2";

/** One word of a query. */
export interface Term {
  /** Folded, and without the punctuation around it. */
  word: string;
  /** Finds it, or another form of it, in folded text. */
  pattern: RegExp;
}

export interface Query {
  terms: Term[];
  /** All of it as it was typed, but folded. Text that has it ranks higher. */
  phrase: string;
}

/** A form this long is also sought inside other words, so that "retries" finds `maxRetryCount`. "run" would find "prune". */
const LONG_FORM = 5;
const PUNCTUATION = /^[([{<'‘*]+|['’]s$|[.:;!()[\]{}>'’*…。、]+$/g;

/** Makes a reader of queries, which knows the English forms of each word that these folded texts have. */
export function queryReader(texts: readonly string[]): (typed: string) => Query {
  const words = new Set<string>();
  for (const text of texts) for (const word of text.match(/[a-z]+/g) ?? []) words.add(word);
  const forms = new Map<string, string[]>();
  for (const word of words) {
    const root = stem(word);
    forms.set(root, [...(forms.get(root) ?? []), word]);
  }
  // `check()` means the function, where the texts name one, and not each use of the word.
  const isCall = (piece: string): boolean => /\w\(\)$/.test(piece) && texts.some((text) => text.includes(piece));
  return (typed) => {
    const pieces = fold(typed.normalize("NFC")).match(/[^\s"“”?,`]+/g) ?? [];
    const bare = pieces
      .map((piece) => (isCall(piece) ? piece : piece.replace(PUNCTUATION, "")))
      .filter((word) => word !== "");
    const terms = (bare.length > 0 ? bare : pieces).map((word) => {
      const others = /^[a-z]+$/.test(word) ? (forms.get(stem(word)) ?? []) : [];
      const sources = others.map((form) => (form.length >= LONG_FORM ? form : `(?<![a-z])${form}(?![a-z])`));
      return { word, pattern: new RegExp([word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), ...sources].join("|"), "g") };
    });
    return { terms, phrase: pieces.join(" ") };
  };
}

/** Lower case without accents, and as long as before, so that a position in it is a position in the text. */
export function fold(text: string): string {
  return text
    .replace(/[\u00c0-\u024f\u0370-\u04ff\u1e00-\u1fff]/g, (letter) => letter.normalize("NFD").charAt(0))
    .toLowerCase()
    .replaceAll("ς", "σ");
}

export function holds(folded: string, { pattern }: Term): boolean {
  return folded.search(pattern) >= 0;
}

/** Each match in folded text, to the end of its word. */
export function matchesIn(folded: string, { terms }: Query): { start: number; end: number }[] {
  if (terms.length === 0) return [];
  const any = new RegExp(`(?:${terms.map(({ pattern }) => pattern.source).join("|")})[a-z]*`, "g");
  return [...folded.matchAll(any)].map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Repeats add a little, up to this many. */
const MOST_COUNTED = 8;

/** How well folded text answers a query, and where it does so best. Both are 0 where it does not. */
export function rate(folded: string, { terms, phrase }: Query): { score: number; at: number } {
  const phraseAt = terms.length === 0 || phrase === terms[0]?.word ? -1 : folded.indexOf(phrase);
  let [score, at, highest] = [phraseAt < 0 ? 0 : 4, 0, 0];
  for (const { word, pattern } of terms) {
    let [best, count] = [0, 0];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(folded); match && best + count < 3 + MOST_COUNTED; match = pattern.exec(folded)) {
      const worth = worthOf(folded, match.index, word);
      if (worth > highest) [highest, at] = [worth, match.index];
      [best, count] = [Math.max(best, worth), Math.min(count + 1, MOST_COUNTED)];
    }
    score += best + count / MOST_COUNTED;
  }
  return { score, at: phraseAt < 0 ? at : phraseAt };
}

/** The whole word counts for more than the start of one, and that for more than its middle. */
function worthOf(folded: string, at: number, word: string): number {
  if (/\w/.test(folded.charAt(at - 1))) return 0.5;
  return folded.startsWith(word, at) && !/\w/.test(folded.charAt(at + word.length)) ? 3 : 2;
}
