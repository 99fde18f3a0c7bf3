// Taking a name out of a footnote must not hide that its code changed.
import { realpathSync } from "node:fs";
import { listSome } from "@jig/core/internal";
import type { Problem } from "../../checks/check.ts";
import { claimHash, hasChanged, type Claim } from "../claims.ts";
import { contentOf } from "../reading/content.ts";
import { isSameCode, WHOLE_FILE } from "../reading/reading.ts";
import { sentencesOf, type Fingerprints, type PageRecord } from "../record.ts";
import { locatePath, readCited } from "../survey/locate.ts";
import { auditCommand } from "./describe.ts";

export interface AbandonedPart {
  path: string;
  key: string;
  print: string;
}

/**
 * What the audit watched in files that were edited since, and no claim of the page rests on now. Where an audited
 * sentence is gone, the code may have gone with it, so nothing counts.
 */
export function abandonedParts(root: string, claims: readonly Claim[], record: PageRecord): AbandonedPart[] {
  const citations = claims.flatMap(({ notes }) => notes.flatMap((note) => note.citations));
  const uncited = [...record.files].flatMap(([path, { parts }]) => {
    const own = citations.filter(({ cited }) => cited.path === path);
    if (own.some(({ status }) => status !== "file")) return [];
    const targets = own.flatMap((citation) => citation.targets);
    const isCited = (key: string, print: string): boolean =>
      targets.some((target) => target.part.key === key || isSameCode(print, target.print ?? ""));
    return [...parts].flatMap(([key, print]) =>
      print === "absent" || isCited(key, print) ? [] : { path, key, print },
    );
  });
  if (uncited.length === 0) return [];
  const present = new Set(claims.map(claimHash));
  if ([...sentencesOf(record)].some((hash) => !present.has(hash))) return [];
  return uncited.filter(({ path }) => hashOf(root, path) !== record.files.get(path)?.content);
}

/** One warning for each such page, unless its footnotes call for an audit already. */
export function abandonedCode(root: string, claims: readonly Claim[], fingerprints: Fingerprints): Problem[] {
  const byPage = new Map<string, Claim[]>();
  for (const claim of claims) byPage.set(claim.page.id, [...(byPage.get(claim.page.id) ?? []), claim]);
  return [...byPage].flatMap(([id, own]): Problem[] => {
    const record = fingerprints.get(id);
    const parts = record && !own.some(callsForAudit) ? abandonedParts(root, own, record) : [];
    const [first] = claimsThatLost(parts, own);
    if (!first) return [];
    const names = parts.map(({ path, key }) => (key === WHOLE_FILE.key ? path : `\`${key}\` in ${path}`));
    const fault = `the audit watched ${listSome(names, 3)}, which no sentence cites now, and that file was edited since`;
    const message = `${fault}; compare the sentences with the code, then run \`${auditCommand(first.page)}\``;
    return [{ code: "CITATION_UNAUDITED", severity: "warning", message, file: first.page.file, line: first.line }];
  });
}

/** The record does not say which sentence rested on which code, so these are the likeliest. */
export function claimsThatLost(parts: readonly AbandonedPart[], claims: readonly Claim[]): readonly Claim[] {
  if (parts.length === 0) return [];
  const filesOf = ({ notes }: Claim): string[] =>
    notes.flatMap(({ citations }) => citations.flatMap(({ status, cited }) => (status === "file" ? cited.path : [])));
  const inSameFile = claims.filter((claim) => parts.some(({ path }) => filesOf(claim).includes(path)));
  const inNoFile = claims.filter((claim) => filesOf(claim).length === 0);
  return [inSameFile, inNoFile].find(({ length }) => length > 0) ?? claims;
}

function callsForAudit({ notes }: Claim): boolean {
  return notes
    .flatMap(({ citations }) => citations)
    .some((citation) => hasChanged(citation) || citation.targets.some(({ state }) => state === "unrecorded"));
}

function hashOf(projectRoot: string, path: string): string | undefined {
  const root = realpathSync.native(projectRoot);
  const location = locatePath(root, path);
  return location.kind === "file" ? contentOf(readCited(root, location.real)).hash : undefined;
}
