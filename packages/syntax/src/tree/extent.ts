/** Offsets in a text, as JavaScript counts them. `end` is the first offset after it. */
export interface Extent {
  start: number;
  end: number;
}

export function isWithin(inner: Extent, outer: Extent): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}
