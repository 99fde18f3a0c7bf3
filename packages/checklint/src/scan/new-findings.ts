import type { FileResult, Mark } from "./result.ts";

/** A file at the base, or today. */
export interface Version {
  pathAtBase: string;
  result: FileResult;
}

interface Placed {
  mark: Mark;
  file: string;
}

/** From the surest match to the least sure: a command that stayed, one that moved to another file, one that was edited. */
const MATCHES: ((placed: Placed) => string | undefined)[] = [
  ({ mark, file }) => `${file}\0${mark.exact}`,
  ({ mark }) => mark.exact,
  ({ mark, file }) => mark.loose && `${file}\0${mark.loose}`,
];

/** Today's results with only their new findings. Each old finding accounts for one, so a copy of it is new. */
export function withoutOld(today: readonly Version[], base: readonly Version[]): FileResult[] {
  const [unmatched, spare] = [new Set(marksOf(today)), new Set(marksOf(base))];
  for (const keyOf of MATCHES) {
    const byKey = new Map<string | undefined, Placed[]>();
    for (const old of spare) byKey.set(keyOf(old), [...(byKey.get(keyOf(old)) ?? []), old]);
    byKey.delete(undefined);
    for (const current of unmatched) {
      const old = byKey.get(keyOf(current))?.pop();
      if (old === undefined) continue;
      spare.delete(old);
      unmatched.delete(current);
    }
  }
  const fresh = new Set([...unmatched].map(({ mark }) => mark));
  const unreadable = new Set(base.filter(({ result }) => isUnreadable(result)).map(({ pathAtBase }) => pathAtBase));
  return today.map(({ pathAtBase, result }) => {
    const findings = result.findings.filter(({ marks }) => marks.some((mark) => fresh.has(mark)));
    if (!unreadable.has(pathAtBase) || !isUnreadable(result)) return { ...result, findings };
    // A template that never was valid YAML or JSON is no fault of the change.
    const omissions = result.ungraded.map(({ cause }) => ({ code: "NOT_CHECKED", message: cause }));
    return { ...result, findings, ungraded: [], omissions };
  });
}

function isUnreadable({ ungraded }: FileResult): boolean {
  return ungraded.length > 0 && ungraded.every(({ code }) => code === "UNREADABLE");
}

function marksOf(versions: readonly Version[]): Placed[] {
  return versions.flatMap(({ pathAtBase: file, result }) =>
    result.findings.flatMap(({ marks }) => marks.map((mark) => ({ mark, file }))),
  );
}
