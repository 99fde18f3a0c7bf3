import type { Footnote } from "../../markdown/content.ts";
import { isDataFile } from "../reading/data/formats.ts";
import { clausesOf, type Clause, type Span } from "./clauses.ts";
import { isPlacedElsewhere } from "./elsewhere.ts";
import { readKeyName } from "./keys.ts";
import { isDisowned } from "./lookalikes.ts";
import { isFileName, isFullPath, readLinkedPath, readPath, type CitedPath } from "./paths.ts";
import { readSymbol, type CitedSymbol } from "./symbols.ts";

/** The paths before a dash, with the symbols that follow them. Each symbol must be in one of the paths. */
export interface Group {
  paths: CitedPath[];
  symbols: CitedSymbol[];
}

export interface Sources {
  groups: Group[];
  /** What may be files, named in passing. They are not checked. */
  mentions: string[];
  hasOutsideSource: boolean;
}

const OUTSIDE = /(?:\bhttps?:|^)\/\/[\p{L}\p{N}[]/iu;
/** What may stand among the paths of a customary head: `` `a.ts` and `b.ts` (tests) — ``. */
const JOINERS = /^(?:[\s`,&+]|\b(?:and|or|also|see)\b|\([^`()]*\))*$/i;
/** As in ``calls no `a()`, `b()` or `c()` ``. */
const ALTERNATIVE = /^(?:,|,? n?or) $/;

/** Reads a footnote of the page at `pageFile`. What is not clearly a path or a symbol is left alone. */
export function readSources(footnote: Footnote, pageFile: string): Sources {
  const sources: Sources = { groups: [], mentions: [], hasOutsideSource: false };
  let group: Group | undefined;
  // Once the prose has turned to another file, its symbols may be in either.
  let isAstray = false;
  for (const clause of clausesOf(footnote)) {
    const isOutside = OUTSIDE.test(clause.text) || clause.links.some(({ href }) => OUTSIDE.test(href));
    const head = headOf(clause, sources.groups.length === 0 && !sources.hasOutsideSource, isOutside);
    const linked = clause.links.flatMap((link) => {
      const path = readLinkedPath(link.href, pageFile, link.line);
      const origin = { kind: "link", written: link.href, start: link.start } as const;
      return path ? [{ path: { ...path, origin }, isHead: link.start < (clause.dash ?? 0) }] : [];
    });
    const paths = [...head.values(), ...linked.filter(({ isHead }) => isHead).map(({ path }) => path)];
    const opensGroup = paths.length > 0;
    sources.hasOutsideSource ||= isOutside;
    if (opensGroup) {
      group = { paths, symbols: paths.flatMap((path) => attachedSymbol(path) ?? []) };
      sources.groups.push(group);
      isAstray = false;
    } else if (isOutside) {
      group = undefined;
    }
    for (const { path, isHead } of linked) if (!isHead) sources.groups.push({ paths: [path], symbols: [] });

    let isLacked = false;
    for (const [index, span] of clause.spans.entries()) {
      if (head.has(span)) continue;
      const goesOn: boolean =
        isLacked && ALTERNATIVE.test(footnote.text.slice(clause.spans[index - 1]?.end, span.start));
      isLacked = goesOn || isDisowned(footnote.text, span.start);
      const file = fileNamedBy(span);
      if (file !== undefined) sources.mentions.push(file);
      isAstray ||= file !== undefined && !opensGroup && !isMember(span);
      const cited = group?.paths.map(({ path }) => path) ?? [];
      const symbol =
        readSymbol(span.code, span.line) ?? (cited.some(isDataFile) ? readKeyName(span.code, span.line) : undefined);
      if (!symbol) continue;
      if (isAstray || isLacked || isInNamedFile(footnote.text, span, clause.spans[index + 1], head)) {
        symbol.certainty = "possible";
      }
      if (symbol.certainty !== "possible") symbol.isElsewhere = isPlacedElsewhere(footnote.text, clause, span, cited);
      group?.symbols.push(symbol);
    }
  }
  return sources;
}

/** What follows a path's `::` or `#`. After a data file that can only be a key, or a JSON pointer to one. */
function attachedSymbol({ path, symbol = "", line }: CitedPath): CitedSymbol | undefined {
  const dotted = symbol.startsWith("/") ? symbol.slice(1).replaceAll("/", ".") : symbol;
  const key = isDataFile(path) ? readKeyName(dotted, line) : undefined;
  return key ? { ...key, certainty: "certain" } : readSymbol(symbol, line);
}

/** The spans with which a clause names its files. The first clause may do so in looser ways than `path` — prose. */
function headOf(clause: Clause, isFirst: boolean, isOutside: boolean): Map<Span, CitedPath> {
  const { dash, start, text, spans, links } = clause;
  const isCustomary = (dash !== undefined || isFirst) && JOINERS.test(text.slice(0, (dash ?? Infinity) - start));
  const head = new Map<Span, CitedPath>();
  if (!isCustomary && !isFirst) return head;
  for (const span of dash === undefined ? spans : spans.filter(({ end }) => end <= dash)) {
    const path = readPath(span.code, span.line);
    if (!path || (dash === undefined && (head.size > 0 || !path.isCertain))) continue;
    // The text of a link names a file of whatever the link leads to, and `owner/repo` names an outside source.
    const isForeign = links.some((link) => link.start === span.start) || (isOutside && !isFullPath(path));
    const isCertain = !isForeign && (isCustomary ? path.isCertain : isFullPath(path) && !isOutside);
    const origin = { kind: "span", written: span.code, start: span.start } as const;
    if (isCustomary || path.isCertain) head.set(span, { ...path, isCertain, origin });
  }
  return head;
}

function fileNamedBy(span: Span | undefined): string | undefined {
  const path = span && readPath(span.code, span.line);
  return path && isFileName(path) ? path.path : undefined;
}

/** `Server.bind` and `auth.failed`, as against `boot.py` and `data.json`. */
function isMember({ code }: Span): boolean {
  return /^[^/]*\.\w{5,}$/.test(code);
}

/** As in `` `stop()` in `other.py` ``. */
function isInNamedFile(text: string, span: Span, next: Span | undefined, head: Map<Span, CitedPath>): boolean {
  if (!next || head.has(next) || fileNamedBy(next) === undefined) return false;
  return /^[ (,]*(?:(?:defined|declared) )?(?:in|of|from) $/.test(text.slice(span.end, next.start));
}
