import { isWithin, spell, type Extent, type Token } from "@jig/syntax/internal";
import { shortHash } from "./reading.ts";

/**
 * The fingerprint of the tokens inside an extent, if it has any: `lines:HASH:SIZE`, with `*COPIES` where the file holds
 * the same run several times. With the size they can be sought after a move.
 */
export function printRun(tokens: Token[], extent: Extent): string | undefined {
  const isInside = ({ place }: Token): boolean => place !== undefined && isWithin(place, extent);
  const first = tokens.findIndex(isInside);
  if (first === -1) return undefined;
  const text = spell(tokens.slice(first, tokens.findLastIndex(isInside) + 1));
  const copies = spell(tokens).split(text).length - 1;
  return `lines:${shortHash(text)}:${text.length}${copies > 1 ? `*${copies}` : ""}`;
}

/** Each run that has this fingerprint. If a copy is gone it may be the cited one, so then none counts. */
export function findRuns(tokens: Token[], print: string): Extent[] {
  const [, hash, size, copies = 1] = print.split(/[:*]/);
  const text = spell(tokens);
  const [starts, ends] = [new Map<number, number>(), new Map<number, number>()];
  let offset = 0;
  for (const { text: spelling, place } of tokens) {
    if (place) starts.set(offset, place.start);
    offset += spelling.length;
    if (place) ends.set(offset, place.end);
  }
  const runs = [...starts].flatMap(([from, start]) => {
    const to = from + Number(size);
    const end = ends.get(to);
    return end !== undefined && shortHash(text.slice(from, to)) === hash ? [{ start, end }] : [];
  });
  return runs.length >= Number(copies) ? runs : [];
}
