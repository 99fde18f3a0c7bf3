import { CannotGrade, loadSettings } from "@jig/core/internal";
import { prepareAudit, type Audit } from "../audit.ts";
import { readFingerprints, writeFingerprints } from "../citations/record.ts";
import type { Place } from "../model/place.ts";
import { Stoppage } from "../model/stoppage.ts";
import { withRecordsLocked } from "../records/save.ts";
import { citationRoot, docsProject, followRenames, idFrom, readCiting } from "./citing-docs.ts";
import { openDocs } from "./open.ts";

/** Records the code that these docs cite, or with `all` those of `docs.include`. If any one is refused, nothing is recorded. */
export async function auditDocs(place: Place, paths: readonly string[] | "all", reason?: string): Promise<Audit> {
  const settings = await loadSettings(place.root);
  const selection = paths === "all" ? { globs: settings.settings.docs?.include ?? [] } : { paths };
  const { scope, docs, ungraded } = await openDocs({ place, selection, settings });
  for (const { code, cause, advice = "", file } of ungraded) throw new CannotGrade(code, cause, advice, file);
  const project = docsProject(citationRoot(scope));
  const idOf = idFrom(scope.top, project.root);
  const { pages, record } = readCiting(project, docs, idOf);
  if (pages.length === 0) {
    throw new Stoppage("there is nothing to audit; give a sentence a footnote that starts with a path in backticks");
  }
  const { audit, fingerprints } = await prepareAudit(project, pages, record, reason);
  await withRecordsLocked(project, () => {
    const others = followRenames(project, readFingerprints(project), pages);
    // A doc that cites nothing any more needs no record.
    for (const doc of docs) others.delete(idOf(doc));
    writeFingerprints(project, new Map([...others, ...fingerprints]));
  });
  return audit;
}
