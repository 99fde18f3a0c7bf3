import type { Language } from "../languages/language.ts";
import { isComment, type Node } from "../tree/nodes.ts";

export interface Occurrences {
  identifiers: Node[];
  /** Strings that hold the name as a word. */
  strings: Node[];
}

/** Where a name stands as a whole word. A `$` or `#` in front is not part of the word. */
export function wordOffsets(source: string, name: string): number[] {
  const word = bare(name);
  const offsets: number[] = [];
  for (let at = source.indexOf(word); at !== -1; at = source.indexOf(word, at + 1)) {
    const neighbours = source.charAt(at - 1) + source.charAt(at + word.length);
    if (!/[\p{L}\p{N}_]/u.test(neighbours)) offsets.push(at);
  }
  return offsets;
}

/** The nodes that hold a name, comments aside. */
export function findOccurrences(root: Node, source: string, name: string, language: Language): Occurrences {
  const found: Occurrences = { identifiers: [], strings: [] };
  for (const offset of wordOffsets(source, name)) {
    const node = root.descendantForIndex(offset, offset + 1);
    if (!node || isComment(node.type)) continue;
    if (language.strings.includes(node.type)) found.strings.push(node);
    else if (bare(node.text) === bare(name)) found.identifiers.push(node);
    else found.strings.push(node);
  }
  return found;
}

function bare(name: string): string {
  return name.replace(/^(?:\$|r?#)(?=.)/, "");
}
