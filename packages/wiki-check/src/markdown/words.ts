const WORD = /\S+/g;

/** Scripts that put no space between words: Chinese and Japanese, then Thai, Lao, Burmese and Khmer. */
const UNSPACED = [
  { letters: /[\u3005\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{323af}]/gu, perWord: 2 },
  { letters: /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]/gu, perWord: 5 },
];
const MAY_BE_UNSPACED = /[\u0e01-\u17ff\u3005-\uffff]/;

/** Unspaced text is counted by its length. A dictionary's count would change with the release of Node. */
export function countWords(text: string): number {
  if (MAY_BE_UNSPACED.test(text)) return (text.match(WORD) ?? []).reduce((sum, run) => sum + wordsInRun(run), 0);
  let count = 0;
  while (WORD.test(text)) count++;
  return count;
}

function wordsInRun(run: string): number {
  const words = UNSPACED.reduce((sum, { letters, perWord }) => sum + (run.match(letters)?.length ?? 0) / perWord, 0);
  return words === 0 ? 1 : Math.ceil(words) + (run.match(/[A-Za-z\d][\w.-]*/g)?.length ?? 0);
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** The line under a table's header, or a rule: only pipes, hyphens, colons and spaces. */
export function isSeparatorLine(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes("-");
}
