import type { Slice } from "./slice.ts";

/** Ways to know a slice again, surest first: its file or folder may be renamed, and it may be given another number. */
const IDENTITIES: ((slice: Slice) => string)[] = [
  ({ file, label }) => `${file}\n${label}`,
  ({ folder, id }) => `${folder}\n${id}`,
  ({ label }) => label,
  ({ id }) => id,
  ({ file }) => file,
  ({ label, id }) => label.replace(id, ""),
];

/** Pairs each slice with its earlier self. No earlier slice is used twice, so a copy cannot pass for the original. */
export function pairSlices(
  earlier: readonly Slice[],
  slices: readonly Slice[],
): { before: Map<Slice, Slice>; removed: Slice[] } {
  const before = new Map<Slice, Slice>();
  const unpaired = new Set(earlier);
  for (const identify of IDENTITIES) {
    const candidates = new Map<string, Slice[]>();
    for (const slice of unpaired) candidates.set(identify(slice), [...(candidates.get(identify(slice)) ?? []), slice]);
    for (const slice of slices) {
      const match = before.has(slice) ? undefined : candidates.get(identify(slice))?.shift();
      if (!match) continue;
      before.set(slice, match);
      unpaired.delete(match);
    }
  }
  return { before, removed: [...unpaired] };
}
