import { escapeHtml } from "../shared/escape.ts";
import { DOUBTS, type Doubt } from "./doubts.ts";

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
    return `<sup><a ${attributes(number)}${known ? "" : ` id="mark:${number}"`}>[${number}]</a></sup>`;
  }

  missing(): string {
    return this.areShown ? '<sup class="missing" role="img" aria-label="No source" title="No source">[?]</sup>' : "";
  }
}

/** How a citation stands is known only once every page has been parsed, and so rendered. */
export function markAsDoubtful(html: string, number: number, doubt: Doubt): string {
  return html.replaceAll(attributes(number), attributes(number, doubt));
}

function attributes(number: number, doubt?: Doubt): string {
  const [kind, note] = doubt ? ["cite changed", `, ${DOUBTS[doubt].label}`] : ["cite", ""];
  return `class="${kind}" href="#ref:${number}" aria-label="Citation ${number}${note}"`;
}
