export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** The line under a table's header, or a rule: only pipes, hyphens, colons and spaces. */
export function isSeparatorLine(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes("-");
}
