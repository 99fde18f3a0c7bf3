import { escapeHtml } from "../shared/escape.ts";

// Our own ids hold a colon, which no heading's anchor can.

export const REFERENCES = "page:references";

/** Numbers one page's citations by first use. In the user edition it shows none. */
export class Marks {
  /** By key, in order. */
  readonly numbers = new Map<string, number>();
  private readonly defined: ReadonlySet<string>;
  private readonly areShown: boolean;

  constructor(defined: Iterable<string>, areShown: boolean) {
    this.defined = new Set(defined);
    this.areShown = areShown;
  }

  cite(key: string): string {
    if (!this.areShown) return "";
    if (!this.defined.has(key)) return `<sup class="missing" title="No such footnote">[^${escapeHtml(key)}]</sup>`;
    const known = this.numbers.get(key);
    const number = known ?? this.numbers.size + 1;
    this.numbers.set(key, number);
    return `<sup><a ${attributes(number, false)}${known ? "" : ` id="mark:${number}"`}>[${number}]</a></sup>`;
  }

  missing(): string {
    return this.areShown ? '<sup class="missing" role="img" aria-label="No source" title="No source">[?]</sup>' : "";
  }
}

/** Whether cited code has changed is known only once every page has been parsed, and so rendered. */
export function markAsChanged(html: string, number: number): string {
  return html.replaceAll(attributes(number, false), attributes(number, true));
}

function attributes(number: number, isChanged: boolean): string {
  const [kind, note] = isChanged ? ["cite changed", ", whose code has changed"] : ["cite", ""];
  return `class="${kind}" href="#ref:${number}" aria-label="Citation ${number}${note}"`;
}
