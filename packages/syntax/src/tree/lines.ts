import type { Extent } from "./extent.ts";

/** Counted from 1. Both lines are part of it. */
export interface LineRange {
  first: number;
  last: number;
}

/** Converts between the lines of a text, counted from 1, and its offsets. */
export class Lines {
  private readonly starts: number[] = [0];
  private readonly length: number;

  constructor(text: string) {
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.starts.push(at + 1);
    if (this.starts.at(-1) === text.length) this.starts.pop();
    this.length = text.length;
  }

  get count(): number {
    return this.starts.length;
  }

  /** Undefined unless all of the lines exist. */
  extentOf({ first, last }: LineRange): Extent | undefined {
    const start = this.starts[first - 1];
    if (start === undefined || last < first || last > this.count) return undefined;
    return { start, end: this.starts[last] ?? this.length };
  }

  rangeOf({ start, end }: Extent): LineRange {
    return { first: this.lineAt(start), last: this.lineAt(Math.max(start, end - 1)) };
  }

  private lineAt(offset: number): number {
    let [low, high] = [0, this.starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
