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
import { isMigrationGuide, isRecord } from "./past.ts";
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

const NO_CITATIONS = { citations: 0, findings: [], ungraded: [], old: 0 };

/** Checks Markdown files as they are, and writes nothing. With a change, only what it made untrue counts. */
export async function checkDocs(request: DocsRequest, change?: Change): Promise<DocsResult> {
  const opened = await openDocs(request);
  const { scope, today, docs, show } = opened;
  const comparison = change && docs.length > 0 ? await compare(change, scope.top, today) : undefined;
  const lost = comparison ? await lostHeadings(comparison) : [];
  const found = await (comparison ? newFaults(docs, comparison, lost, scope) : allFaults(docs, today, scope));
  const findSuccessor = successorFinder(scope.top, today.snapshot, comparison?.changed ?? []);
  const findings = await describeFaults(found.faults, {
    today,
    comparison,
    lostHeadings: lost,
    findSuccessor,
    show,
  });

  const hasFootnotes = docs.some(({ content }) => content);
  const cited = hasFootnotes ? await (await import("./citations.ts")).checkCitations(opened, comparison) : NO_CITATIONS;
  const old = found.old + cited.old;

  const notes = [...opened.notes, ...limitsOf(opened), ...(comparison ? [] : await historyLimits(scope.top))];
  const omissions = notes.map((message) => ({ code: "DOCS_NOT_CHECKED", message }));
  if (old > 0)
    omissions.push({
      code: "OLD_FINDINGS",
      message: `faults of the docs that the base has too were not counted: ${old}`,
    });
  const files = docs.map(({ path }) => show(path));
  return {
    files,
    checked: {
      docs: docs.length,
      links: found.links,
      ...(cited.citations > 0 && { "doc citations": cited.citations }),
    },
    findings: [...findings.filter((finding) => !isReportedBy(cited.findings, finding)), ...cited.findings],
    ungraded: [...opened.ungraded, ...cited.ungraded],
    omissions,
  };
}

/** A footnote that cites what is gone also names it. */
function isReportedBy(citations: readonly Finding[], { file, line, code }: Finding): boolean {
  const isAbout = (other: Finding): boolean => other.file === file && other.line === line && other.severity === "error";
  return (
    code.endsWith("_GONE") &&
    citations.some((other) => other.code.startsWith("CITED_") && other.code.endsWith("_MISSING") && isAbout(other))
  );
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
  const guides = docs.filter(({ path }) => !isRecord(path) && isMigrationGuide(path)).map(({ path }) => show(path));
  const taken = (paths: string[], how: string): string[] =>
    paths.length > 0 ? [`${plural(paths.length, "doc")} taken as ${how}: ${listSome(paths, 3)}`] : [];
  return [
    ...sites,
    ...taken(records, "history, and not compared with the project"),
    ...taken(guides, "a migration guide, which may name what is gone"),
  ];
}

async function historyLimits(top: string): Promise<string[]> {
  if (!(await isKnownToGit(top))) return ["paths in the text were not checked, since that takes git's history"];
  return (await new Checkout(top).isShallow())
    ? ["this clone is shallow, so a path that was removed long ago is not noticed"]
    : [];
}
