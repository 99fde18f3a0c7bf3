import { positionOfNew, positionOfOld, type Finding } from "@jig/core/internal";
import type { LineReader } from "../projects/lines.ts";
import type { Difference } from "./difference.ts";

/** The findings of one side of the change, with paths from the top of the repository. */
export interface Side<F extends Finding = Finding> {
  findings: F[];
  lineAt: LineReader;
}

type Shift = Pick<Difference, "hunks" | "fates">;

/** What is known of a finding, in terms that both sides share. */
interface Marks {
  /** The rule and its message. */
  what: string;
  /** Today's path. Undefined for a file that is gone. */
  file: string | undefined;
  kept?: number;
  hunk?: number;
  /** Its line is still there, so it cannot have moved to another file. */
  isInPlace: boolean;
  text: string;
  before: string;
  after: string;
}

/** The ways to know a finding again, surest first. Each gives a key that both must have, or nothing where it cannot tell. */
const LIKENESSES: ((marks: Marks) => unknown[] | false)[] = [
  // Its line was not touched.
  ({ file, kept }) => kept !== undefined && [file, kept],
  // Its line moved within the file. Neighbours tell like lines apart.
  ({ file, text, before, after }) => [file, text, before, after],
  // It moved to another file, with the code around it.
  ({ isInPlace, text, before, after }) => !isInPlace && [text, before, after],
  ({ file, text }) => [file, text],
  ({ isInPlace, text, before }) => !isInPlace && before !== "" && [text, before],
  ({ isInPlace, text, after }) => !isInPlace && after !== "" && [text, after],
  // Its line was edited, and the fault stayed.
  ({ file, hunk }) => hunk !== undefined && [file, hunk],
];

/** Today's findings that the base had already. Each of the base's accounts for one at most, so a second copy is new. */
export function findOld<F extends Finding>(today: Side<F>, base: Side, difference: Shift): Set<F> {
  const unmatched = new Map(today.findings.map((finding) => [finding, marksToday(finding, today, difference)]));
  const unclaimed = new Set(base.findings.map((finding) => marksAtBase(finding, base, difference)));
  const old = new Set<F>();
  for (const likeness of LIKENESSES) {
    const keyOf = (marks: Marks): string | undefined => {
      const parts = likeness(marks);
      return parts ? JSON.stringify([marks.what, ...parts]) : undefined;
    };
    const waiting = new Map<string | undefined, Marks[]>();
    for (const marks of unclaimed) {
      const key = keyOf(marks);
      if (key === undefined) continue;
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key)?.push(marks);
    }
    for (const [finding, marks] of unmatched) {
      const twin = waiting.get(keyOf(marks))?.pop();
      if (twin === undefined) continue;
      unclaimed.delete(twin);
      unmatched.delete(finding);
      old.add(finding);
    }
  }
  return old;
}

function marksToday(finding: Finding, { lineAt }: Side, { hunks }: Shift): Marks {
  const { file = "", line = 0 } = finding;
  const position = positionOfNew(hunks.get(file) ?? [], line);
  return { ...contentOf(finding, lineAt), file, ...position, isInPlace: "kept" in position };
}

function marksAtBase(finding: Finding, { lineAt }: Side, { hunks, fates }: Shift): Marks {
  const { file: then = "", line = 0 } = finding;
  const file = fates.has(then) ? fates.get(then) : then;
  const position = file === undefined ? {} : positionOfOld(hunks.get(file) ?? [], line);
  return { ...contentOf(finding, lineAt), file, ...position, isInPlace: "kept" in position };
}

function contentOf(
  { code, message, file, line = 0 }: Finding,
  lineAt: LineReader,
): Pick<Marks, "what" | "text" | "before" | "after"> {
  // Cut short, since a minified file has all its findings on one huge line.
  const textAt = (offset: number): string =>
    lineAt(file, line + offset)
      .slice(0, 400)
      .replace(/\s+/g, "");
  return {
    // Messages quote line numbers and measures, which shift under a fault that stays the same.
    what: `${code} ${message.replace(/\b\d+\b/g, "#")}`,
    text: textAt(0),
    before: textAt(-1) || textAt(-2) || textAt(-3),
    after: textAt(1) || textAt(2) || textAt(3),
  };
}
