import type { PageSource } from "../../model/page.ts";
import { shownPages, type Site } from "./site.ts";

/** What a `{family-table}` or `{index-table}` line stands for. The first column, of linked titles, is implied. */
export interface PageTable {
  headings: string[];
  rows: { page: PageSource; cells: string[] }[];
  totals?: string[];
}

interface Column {
  heading: string;
  cell: (page: PageSource) => string | number;
}

const SUBTITLES: Column = { heading: "Subject", cell: ({ subtitle }) => subtitle };

/** A faulty declaration is no problem of the wiki's, so as much of it is used as can be. */
export function pageTable(site: Site, page: PageSource, kind: string): PageTable {
  const declared = fieldsOf(page.frontMatter.values[kind]);
  const isFamily = kind === "family";
  const pages = isFamily ? shownPages(site, site.wiki.tree.children.get(page.id)) : matching(site, declared.pages);
  const wanted = isFamily
    ? textsOf(declared.table).map((label) => labelColumn(label, label))
    : listOf(declared.columns).flatMap((column) => indexColumn(site, fieldsOf(column)));
  // An empty column would name, in the user edition, a label that only internal groups have.
  const columns = (wanted.length > 0 ? wanted : [SUBTITLES]).filter(({ cell }) =>
    pages.some((row) => cell(row) !== ""),
  );
  const total = ({ cell }: Column): string => {
    const counts = pages.map(cell).filter((value) => typeof value === "number");
    return counts.length > 0 ? String(counts.reduce((sum, count) => sum + count)) : "";
  };
  return {
    headings: columns.map(({ heading }) => heading),
    rows: pages.map((row) => ({ page: row, cells: columns.map(({ cell }) => String(cell(row))) })),
    ...(declared.total === true && { totals: columns.map(total) }),
  };
}

function indexColumn(site: Site, { heading, field, label, count }: Record<string, unknown>): Column[] {
  if (typeof heading !== "string") return [];
  if (count === true) return [{ heading, cell: ({ id }) => countBeneath(site, id) }];
  if (typeof label === "string") return [labelColumn(heading, label)];
  const name = String(field).trim().toLowerCase();
  if (name === "status") return [{ heading, cell: ({ isApproved }) => (isApproved ? "approved" : "draft") }];
  return name === "subtitle" ? [{ ...SUBTITLES, heading }] : [];
}

function labelColumn(heading: string, label: string): Column {
  const cell = ({ infobox }: PageSource): string =>
    infobox.flatMap(({ rows }) => rows).find((row) => row.label === label)?.value ?? "";
  return { heading, cell };
}

function countBeneath(site: Site, id: string): number {
  const children = site.wiki.tree.children.get(id) ?? [];
  return children.reduce((sum, child) => sum + Number(site.pages.has(child)) + countBeneath(site, child), 0);
}

/** In a pattern over page ids, `*` stops at a `/` and `**` does not. */
function matching(site: Site, patterns: unknown): PageSource[] {
  const expand = (part: string): string => (part === "*" ? "[^/]*" : part.startsWith("**") ? ".*" : `\\${part}`);
  const expressions = textsOf(patterns).map(
    (glob) => new RegExp(`^${glob.replace(/\*+|[\\^$.+?()[\]{}|]/g, expand)}$`),
  );
  return [...site.pages.values()].filter(({ id }) => expressions.some((expression) => expression.test(id)));
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

function textsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === "string");
}
