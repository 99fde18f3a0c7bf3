import { join } from "node:path";
import {
  pathAtBase,
  pathsOf,
  relativePath,
  toUngraded,
  withScratchCopy,
  type Finding,
  type Ungraded,
} from "@jig/core/internal";
import { citationProblems } from "../checks/citations.ts";
import { unauditedPages } from "../citations/faults/unwatched.ts";
import { RECORD_NAME } from "../citations/record.ts";
import { withoutOldFindings } from "../old-findings.ts";
import { citationRoot, docsProject, idFrom, readCiting, type DocsProject } from "./citing-docs.ts";
import type { OpenDocs } from "./open.ts";
import type { Doc } from "./read/document.ts";
import type { Comparison } from "./removed/comparison.ts";

export interface CitationResult {
  citations: number;
  findings: Finding[];
  ungraded: Ungraded[];
  /** How many findings the base has too. */
  old: number;
}

/** Paths start at the project's root. */
interface Reading {
  findings: Finding[];
  ungraded: Ungraded[];
  cited: string[];
  audited: string[];
}

/** A doc is audited by choice, so from then on each of its cited sentences must stay watched. */
const DEMANDED = new Set(["SENTENCE_UNAUDITED", "CITATION_UNAUDITED"]);

/** Holds the docs' footnotes against the code, and against their audits. */
export async function checkCitations(
  { scope, docs, show }: OpenDocs,
  comparison?: Comparison,
): Promise<CitationResult> {
  const root = citationRoot(scope);
  const fromTop = (path: string): string => relativePath(scope.top, join(root, path));
  const today = await readCitations(docsProject(root), docs, idFrom(scope.top, root));
  const findings = comparison ? await newFindings(today, root, comparison, fromTop) : today.findings;
  return {
    citations: today.cited.length,
    findings: findings.map((finding) => ({ ...finding, file: show(fromTop(finding.file ?? "")) })),
    ungraded: today.ungraded,
    old: today.findings.length - findings.length,
  };
}

async function readCitations(project: DocsProject, docs: readonly Doc[], idOf: (doc: Doc) => string): Promise<Reading> {
  try {
    const { pages, record } = readCiting(project, docs, idOf);
    const { problems, claims, notes, ungraded } = await citationProblems(project, pages, record);
    const findings = [...problems, ...unauditedPages(claims, record, () => undefined)].map(
      ({ page, code, severity = "error", ...rest }): Finding => ({
        code,
        severity: DEMANDED.has(code) ? "error" : severity,
        ...rest,
      }),
    );
    const resolved = notes
      .flatMap(({ citations }) => citations)
      .filter(({ status }) => status !== "prose" && status !== "ignored");
    return { findings, ungraded, cited: resolved.map(({ cited }) => cited.path), audited: [...record.keys()] };
  } catch (error) {
    const entry = toUngraded(error);
    if (entry.code === "INTERNAL") throw error;
    return { findings: [], ungraded: [entry], cited: [], audited: [] };
  }
}

async function newFindings(
  today: Reading,
  root: string,
  comparison: Comparison,
  fromTop: (path: string) => string,
): Promise<Finding[]> {
  const { changed, before, commit } = comparison;
  const files = [...new Set(today.findings.map(({ file = "" }) => file))];
  const touched = changed.flatMap(pathsOf);
  const inputs = [...files, ...today.cited, `.jig/${RECORD_NAME}`].map(fromTop);
  const isTouched = (input: string): boolean => touched.some((path) => path === input || path.startsWith(`${input}/`));
  if (files.length === 0 || !inputs.some(isTouched)) return [];

  const oldPaths = new Map(changed.map((file) => [file.path, pathAtBase(file)]));
  const idsToday = new Map(files.map((id) => [oldPaths.get(fromTop(id)) ?? fromTop(id), id]));
  const docs = await before.load([...idsToday.keys()]);
  const idOf = idFrom(comparison.top, root);
  const atBase = await withScratchCopy(root, { commit, withGit: true }, (copy) =>
    readCitations(docsProject(copy.cwd), docs, idOf),
  );
  const renamed = (id = ""): string => idsToday.get(fromTop(id)) ?? id;
  const old = atBase.findings.map((finding) => ({ ...finding, file: renamed(finding.file) }));
  const wasAudited = new Set(atBase.audited.map(renamed));
  return withoutOldFindings(today.findings, old).map((finding) => {
    if (finding.code !== "PAGE_UNAUDITED" || !wasAudited.has(finding.file ?? "")) return finding;
    const message = `this change took the doc's audit out of .jig/${RECORD_NAME}, so its code is no longer watched; restore it`;
    return { ...finding, severity: "error", message };
  });
}
