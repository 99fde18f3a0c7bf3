import { createReport, type Finding, type Report, type Ungraded } from "@jig/core/internal";
import { quote } from "./checks/quote.ts";
import type { Page } from "./model/page.ts";
import type { Stoppage } from "./model/stoppage.ts";

/** A problem or a no-source claim, in the shape that tools written for wiki-builder read. */
export interface WikiRecord {
  file: string | null;
  line: number | null;
  /** The finding's code in lower case, or `missing`. */
  rule: string;
  message: string;
}

/** What `wiki check --json` prints. */
export interface WikiReport extends Report {
  /** How many pages were checked. */
  pages: number;
  /** The findings that are errors. */
  problems: WikiRecord[];
  /** The claims marked as having no source, which are no faults. */
  marks: WikiRecord[];
}

export interface WikiReportParts {
  pages?: readonly Page[];
  checked?: Record<string, number>;
  findings?: readonly Finding[];
  ungraded?: readonly Ungraded[];
}

export function createWikiReport({ pages, checked, findings, ungraded }: WikiReportParts): WikiReport {
  const report = createReport("wiki", { checked: pages && { pages: pages.length, ...checked }, findings, ungraded });
  const problems = report.findings
    .filter(({ severity }) => severity === "error")
    .map(({ file = null, line = null, code, message }) => ({ file, line, rule: code.toLowerCase(), message }));
  return { ...report, pages: pages?.length ?? 0, problems, marks: pages?.flatMap(marksOf) ?? [] };
}

export function stoppageFinding({ message, file, line }: Stoppage): Finding {
  return { code: "STOPPAGE", severity: "error", message, file, line };
}

function marksOf({ file, infobox, statements }: Page): WikiRecord[] {
  const mark = (subject: string, line: number): WikiRecord => {
    return { file, line, rule: "missing", message: `${subject} is marked as having no source` };
  };
  const rows = infobox.flatMap((group) => group.rows).filter(({ missing }) => missing);
  return [
    ...rows.map(({ label, line }) => mark(`the infobox row ${quote(label)}`, line)),
    ...statements.filter(({ missing }) => missing > 0).map(({ text, line }) => mark(quote(text), line)),
  ];
}
