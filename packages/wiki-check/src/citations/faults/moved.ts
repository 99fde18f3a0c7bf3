import { realpathSync } from "node:fs";
import type { Citation, Note, Target } from "../survey/citation.ts";
import { isPresent } from "../survey/targets.ts";
import type { Fault } from "./unresolved.ts";

/**
 * A fault for each audited definition that is now in another file, where the citation would still pass: the name is
 * imported back, or its absence is no error. After an audit, the definition would be watched no more.
 */
export async function movedSymbols(root: string, notes: readonly Note[]): Promise<Fault[]> {
  const departures = notes.flatMap((note) =>
    note.citations.flatMap((citation) =>
      citation.targets.filter((target) => leftUnnoticed(target, note)).map((target) => ({ note, citation, target })),
    ),
  );
  if (departures.length === 0) return [];
  const [{ Homes }, { ProjectFiles }] = await Promise.all([
    import("../moves/homes.ts"),
    import("../moves/project-files.ts"),
  ]);
  const homes = new Homes(new ProjectFiles(realpathSync.native(root)));
  const faults: Fault[] = [];
  for (const { note, citation, target } of departures) {
    const { path, line } = citation.cited;
    const home = await homes.find(path, target.part, citation.recorded?.parts.get(target.part.key) ?? "");
    if (!home) continue;
    const moved = `[^${note.footnote.key}] cites \`${target.part.key}\` in ${path}, which has moved to ${home.path}`;
    const fix = note.page.isPlain
      ? "cite that file and audit the doc"
      : "`wiki fix` can rewrite the footnote and keep its audit";
    const remedy = home.isSame
      ? `its code is the same, so ${fix}`
      : `its code has changed too, so cite ${home.path} and compare the sentences with it`;
    const file = note.page.file;
    faults.push({ code: "CITED_SYMBOL_MOVED", file, line, fault: moved, gone: [target], remedy: () => remedy });
  }
  return faults;
}

function leftUnnoticed({ hasLeft, found, part }: Target, { citations }: Note): boolean {
  const definesIt = ({ targets }: Citation): boolean =>
    targets.some((other) => other.part.key === part.key && other.found === "definition" && !other.hasLeft);
  const isMissing = part.kind === "symbol" && part.symbol.certainty === "certain" && !isPresent(part, found);
  return hasLeft === true && !isMissing && !citations.some(definesIt);
}
