import { posix } from "node:path";
import type { Problem } from "../../checks/check.ts";
import { quote } from "../../checks/quote.ts";
import { leadsToMarkdown } from "../../markdown/links.ts";
import type { CitingPage } from "../citing.ts";
import { claimHash, type Claim } from "../claims.ts";
import { RECORD_NAME, sentencesOf, type Fingerprints } from "../record.ts";
import type { Citation, Note } from "../survey/citation.ts";
import { auditCommand } from "./describe.ts";

/** One warning for each page that has claims and no record. `auditedOn` gives the day that UPDATED.toml holds for it. */
export function unauditedPages(
  claims: readonly Claim[],
  fingerprints: Fingerprints,
  auditedOn: (page: CitingPage) => string | undefined,
): Problem[] {
  const firstLines = new Map(claims.toReversed().map(({ page, line }) => [page, line]));
  return [...firstLines]
    .filter(([{ id }]) => !fingerprints.has(id))
    .map(([page, line]) => {
      const day = auditedOn(page);
      const fault = day ? `was audited on ${day}, but ${RECORD_NAME} has no record of it` : "was never audited";
      const remedy = `hold its sentences against that code, then run \`${auditCommand(page)}\``;
      const message = `the page ${fault}, so the code that it cites is not watched; ${remedy}`;
      return { code: "PAGE_UNAUDITED", severity: "warning", message, file: page.file, line };
    });
}

/** One warning for each claim of an audited page whose words the audit did not see. */
export function rewrittenClaims(claims: readonly Claim[], fingerprints: Fingerprints): Problem[] {
  const audited = new Map([...fingerprints].map(([id, record]) => [id, sentencesOf(record)]));
  return claims
    .filter((claim) => audited.get(claim.page.id)?.has(claimHash(claim)) === false)
    .map(({ page, line, text }) => {
      const remedy = `compare it with its code, then run \`${auditCommand(page)}\``;
      const message = `${quote(text)} was added or rewritten after the page's audit; ${remedy}`;
      return { code: "SENTENCE_UNAUDITED", severity: "warning", message, file: page.file, line };
    });
}

/** One warning for each footnote that a claim rests on, and that names neither a path nor an outside source. */
export function sourcelessNotes(claims: readonly Claim[], isRequired: boolean): Problem[] {
  const isSource = (citation: Citation, claim: Claim): boolean =>
    citation.status !== "prose" && (!isRequired || canFail(citation, claim));
  const notes = new Set(
    claims.flatMap((claim) =>
      claim.notes.filter(
        (note) => !note.citations.some((citation) => isSource(citation, claim)) && hasNoOtherSource(note),
      ),
    ),
  );
  return [...notes].map(({ page, footnote: { key, line } }) => {
    const remedy =
      "open it with a tracked file's path in backticks or link to an outside source, or mark its sentences {missing}";
    const message = `[^${key}] names no source that can be checked; ${remedy}`;
    return { code: "CITED_NOTHING", severity: "warning", message, file: page.file, line };
  });
}

/** Nothing is known of an ignored path, and of a folder only that it exists, which bears out a sentence that names it. */
function canFail({ status, cited }: Citation, { text }: Claim): boolean {
  if (status !== "folder") return status !== "ignored";
  const name = posix.basename(cited.path).toLowerCase();
  return /\w/.test(name) && text.toLowerCase().includes(name);
}

/** An empty footnote and a link to a document have codes of their own. */
function hasNoOtherSource({ footnote, hasOutsideSource }: Note): boolean {
  if (hasOutsideSource) return false;
  return footnote.text !== "" && !footnote.links.some(({ href }) => leadsToMarkdown(href));
}
