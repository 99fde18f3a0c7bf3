import type { Fault, LineRange } from "../cases/case.ts";

export interface Blocker {
  file?: string;
  line?: number;
  text: string;
}

/** `repeat` points at a fault that another blocker has found. Like `excused`, it counts for nothing. */
export type Mark = "true" | "false" | "repeat" | "excused";

export type MarkedBlocker = Blocker & { mark: Mark };

/** Marks each blocker of one review against the fault that was planted, if any was. */
export function markBlockers(blockers: Blocker[], fault: Fault | undefined): MarkedBlocker[] {
  const first = fault === undefined ? -1 : blockers.findIndex((blocker) => pointsAt(blocker, fault));
  const markOf = (blocker: Blocker, index: number): Mark => {
    if (fault === undefined) return "false";
    if (pointsAt(blocker, fault)) return index === first ? "true" : "repeat";
    return fault.mayHaveOthers || isWithin(blocker, fault.excused) ? "excused" : "false";
  };
  return blockers.map((blocker, index) => ({ ...blocker, mark: markOf(blocker, index) }));
}

function pointsAt(blocker: Blocker, { at, terms }: Fault): boolean {
  const text = blocker.text.toLowerCase();
  return isWithin(blocker, at) || terms.some((term) => text.includes(term.toLowerCase()));
}

function isWithin({ file, line = 0 }: Blocker, ranges: LineRange[]): boolean {
  return ranges.some((range) => range.file === file && range.first <= line && line <= range.last);
}
