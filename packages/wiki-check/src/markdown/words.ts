const WORD = /\S+/g;

export function countWords(text: string): number {
  let count = 0;
  while (WORD.test(text)) count++;
  return count;
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** The line under a table's header, or a rule: only pipes, hyphens, colons and spaces. */
export function isSeparatorLine(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes("-");
}
