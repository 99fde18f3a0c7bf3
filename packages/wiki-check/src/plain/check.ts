import {
  Checkout,
  isKnownToGit,
  listSome,
  plural,
  type Change,
  type Omission,
  type Finding,
  type Ungraded,
} from "@jig/core/internal";
import { describeFaults } from "./describe.ts";
import { allFaults, newFaults } from "./find-faults.ts";
import { successorFinder } from "./history.ts";
import { openDocs, type DocsRequest, type OpenDocs } from "./open.ts";
import { isRecord } from "./past.ts";
import { compare } from "./removed/comparison.ts";
import { lostHeadings } from "./removed/headings.ts";

export interface DocsResult {
  checked: Record<string, number>;
  findings: Finding[];
  ungraded: Ungraded[];
  /** The docs that were read, from the checked folder. */
  files: string[];
  omissions: Omission[];
}

/** Checks Markdown files as they are, and writes nothing. With a change, only what it made untrue counts. */
export async function checkDocs(request: DocsRequest, change?: Change): Promise<DocsResult> {
  const opened = await openDocs(request);
  const { scope, today, docs, show } = opened;
  const comparison = change && docs.length > 0 ? await compare(change, scope.top, today) : undefined;
  const lost = comparison ? await lostHeadings(comparison) : [];
  const { faults, links, old } = await (comparison
    ? newFaults(docs, comparison, lost, scope)
    : allFaults(docs, today, scope));
  const findSuccessor = successorFinder(scope.top, today.snapshot, comparison?.changed ?? []);
  const findings = await describeFaults(faults, {
    today,
    comparison,
    lostHeadings: lost,
    findSuccessor,
    show,
  });

  const notes = [...opened.notes, ...limitsOf(opened), ...(comparison ? [] : await historyLimits(scope.top))];
  const omissions = notes.map((message) => ({ code: "DOCS_NOT_CHECKED", message }));
  if (old > 0)
    omissions.push({
      code: "OLD_FINDINGS",
      message: `faults of the docs that the base has too were not counted: ${old}`,
    });
  const files = docs.map(({ path }) => show(path));
  return { files, checked: { docs: docs.length, links }, findings, ungraded: opened.ungraded, omissions };
}

function limitsOf({ docs, today, show }: OpenDocs): string[] {
  const records = docs.filter(({ path }) => isRecord(path)).map(({ path }) => show(path));
  const sites = [...new Set(docs.map(({ path }) => today.rendererOf(path)))].flatMap((site) => {
    if (site.kind === "other")
      return [`${show(site.folder)}/ is built by ${site.name}, so only its links to Markdown files were checked`];
    const hasMore = site.kind === "mkdocs" && site.makesPages;
    return hasMore
      ? [`a plugin adds pages to ${show(site.folder)}/, so its links to missing pages were not reported`]
      : [];
  });
  if (records.length === 0) return sites;
  return [
    ...sites,
    `${plural(records.length, "doc")} taken as history, and not held against the project: ${listSome(records, 3)}`,
  ];
}

async function historyLimits(top: string): Promise<string[]> {
  if (!(await isKnownToGit(top))) return ["paths in the text were not checked, since that takes git's history"];
  return (await new Checkout(top).isShallow())
    ? ["this clone is shallow, so a path that was removed long ago is not noticed"]
    : [];
}
