const MARKER = /^(?:[-*+•]|\d{1,9}[.)])(?: {1,4}(?! )|\t)/;

/** Where a line stands among the list items around it. */
export interface Nesting {
  /** The line without its indent and its list markers. */
  content: string;
  /** The column at which the text of its list item starts. 0 outside a list. */
  itemColumn: number;
  hasMarker: boolean;
  /** It is indented so far that Markdown shows it as code. */
  isCode: boolean;
}

/** Follows the list items of a Markdown text. Give it each line that is not in a fence or a comment, in order. */
export class OpenLists {
  #columns: number[] = [];
  #isAfterBlank = true;

  enter(line: string): Nesting {
    const wasAfterBlank = this.#isAfterBlank;
    let content = line.replace(/^[ \t]+/, "");
    this.#isAfterBlank = content.trim() === "";
    if (this.#isAfterBlank) return { content: "", itemColumn: 0, hasMarker: false, isCode: false };

    const indent = indentOf(line);
    while (indent < this.#column) this.#columns.pop();
    const hasMarker = MARKER.test(content);
    // After a blank line, four spaces are meant as code unless they line up with the item's text.
    const isSetOff = wasAfterBlank && !hasMarker && indent >= 4 && indent !== this.#column;
    const isCode = isSetOff || indent >= this.#column + 4;
    for (let column = indent, marker; !isCode && (marker = MARKER.exec(content)?.[0]);) {
      column += marker.length;
      this.#columns.push(column);
      content = content.slice(marker.length);
    }
    return { content, itemColumn: this.#column, hasMarker, isCode };
  }

  get #column(): number {
    return this.#columns.at(-1) ?? 0;
  }
}

export function indentOf(line: string): number {
  return line.slice(0, line.length - line.trimStart().length).replaceAll("\t", "    ").length;
}
