import { isWithin } from "@jig/syntax/internal";
import { isDataFile } from "../reading/data/formats.ts";
import {
  describeRange,
  foundIn,
  isSameCode,
  linesPart,
  WHOLE_FILE,
  type Found,
  type Part,
  type Reader,
  type Reading,
} from "../reading/reading.ts";
import type { Citation, Target } from "./citation.ts";

/** What makes a name a symbol of the file, by how clearly it was written as one. */
const PRESENT: Record<string, Found[]> = {
  certain: ["definition", "use", "file"],
  likely: ["definition", "use", "file", "string"],
  possible: ["definition"],
};

export function isPresent(part: Part, found: Found | undefined): boolean {
  if (found === undefined || found === "absent") return false;
  if (part.kind !== "symbol" || (found === "string" && part.symbol.mayBeSql)) return true;
  return PRESENT[part.symbol.certainty]?.includes(found) ?? false;
}

/** The targets as the audit left them. Undefined if the file's content differs, or the record lacks one of them. */
export function recordedTargets(citation: Citation): Target[] | undefined {
  const { recorded, content } = citation;
  if (recorded?.content !== content) return undefined;
  const targets: Target[] = [];
  for (const part of partsOf(citation, ({ key }) => foundIn(recorded.parts.get(key) ?? ""))) {
    const print = recorded.parts.get(part.key);
    const found = foundIn(print ?? "");
    if (found === undefined) return undefined;
    targets.push({ part, found, state: isPresent(part, found) ? "unchanged" : "unrelated", print, extents: [] });
  }
  return targets;
}

/** The targets as the file shows them. An audit takes every fingerprint, and starts from what the file holds today. */
export function readTargets(citation: Citation, reader: Reader, isAudit: boolean): Target[] {
  const recordOf = ({ key }: Part): string | undefined => citation.recorded?.parts.get(key);
  const recordedAs = (part: Part): Found | undefined =>
    foundIn(recordOf(part) ?? "") ?? (part.kind === "symbol" && isAuditedWithoutKeys(citation) ? "absent" : undefined);
  const foundOf = (part: Part): Found => (isAudit ? undefined : recordedAs(part)) ?? reader.read(part).found;
  const parts = partsOf(citation, foundOf);
  const outer = parts.map(reader.read).filter(({ found }) => found === "definition" || found === "lines");
  const isCovered = ({ found, extents }: Reading): boolean =>
    (found === "use" || found === "string") &&
    extents.some((use) => outer.some((reading) => reading.extents.some((extent) => isWithin(use, extent))));

  return parts.map((part): Target => {
    const [reading, before] = [reader.read(part), recordOf(part)];
    const known = !isAudit && citation.recorded?.content === citation.content ? before : undefined;
    const print = known ?? (isAudit || citation.recorded ? reading.print() : undefined);
    const target = { part, found: reading.found, extents: reading.extents, print };
    const foundBefore = recordedAs(part) ?? reading.found;
    if (!isPresent(part, foundBefore) || (foundBefore === reading.found && isCovered(reading))) {
      return { ...target, state: "unrelated" };
    }
    // A citation that was rewritten, as when its lines were renumbered, may still point at audited code.
    const audited = before === undefined ? [...(citation.recorded?.parts.values() ?? [])] : [before];
    if (audited.some((other) => isSameCode(other, print ?? ""))) return { ...target, state: "unchanged" };
    if (before === undefined) return { ...target, state: "unrecorded" };
    const movedTo = part.kind === "lines" ? reader.findLines(before, part.range.first) : undefined;
    const isInPlace = movedTo !== undefined && describeRange(movedTo) === part.key;
    if (movedTo && !isInPlace) return { ...target, state: "moved", movedTo };
    const hasLeft = foundBefore === "definition" && (reading.found !== "definition" || reading.isAlias);
    return { ...target, state: "changed", hasLeft };
  });
}

/** A data file that was audited whole or by lines is watched so, until an audit records its keys. */
function isAuditedWithoutKeys({ cited, recorded }: Citation): boolean {
  if (!recorded || !isDataFile(cited.path)) return false;
  return (
    recorded.parts.has(WHOLE_FILE.key) || ![...recorded.parts.values()].some((print) => foundIn(print) === "definition")
  );
}

/** The lines and symbols that a citation names, and the whole file where none of them narrows it. */
function partsOf({ cited, group }: Citation, foundOf: (part: Part) => Found | undefined): Part[] {
  const symbols = group.symbols.map((symbol): Part => ({ key: symbol.label, kind: "symbol", symbol }));
  const isNarrowed = cited.ranges.length > 0 || symbols.some((part) => isPresent(part, foundOf(part)));
  return [...cited.ranges.map(linesPart), ...symbols, ...(isNarrowed ? [] : [WHOLE_FILE])];
}
