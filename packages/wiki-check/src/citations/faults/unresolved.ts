import type { Problem } from "../../checks/check.ts";
import type { CitingProject } from "../citing.ts";
import { isDocument } from "../footnotes/paths.ts";
import type { Group } from "../footnotes/sources.ts";
import type { CitedSymbol } from "../footnotes/symbols.ts";
import { isDataFile } from "../reading/data/formats.ts";
import { describeRange } from "../reading/reading.ts";
import type { Citation, Note, Target } from "../survey/citation.ts";
import { isPresent } from "../survey/targets.ts";
import type { Finder } from "./finder.ts";

/** A fault of a footnote. Its remedy may take a search of the project, so it is a function. */
export interface Fault extends Pick<Problem, "code" | "severity" | "file" | "line"> {
  fault: string;
  /** What it reports as gone, which need not be reported as changed too. */
  gone?: (Citation | Target)[];
  remedy: (finder: Finder) => string | Promise<string>;
}

type OwnFault = Omit<Fault, "file">;

/** What a footnote cites and the project does not have. */
export function faultsOf(note: Note): Fault[] {
  const faults = [
    ...documentFault(note),
    ...note.citations.flatMap(pathFaults),
    ...note.groups.flatMap((group) => symbolFaults(group, note.citations)),
  ];
  return faults.map((own) => ({ ...own, file: note.page.file, fault: `[^${note.footnote.key}] cites ${own.fault}` }));
}

/** Whether it fails a check, once wiki.toml has had its say. */
export function isError({ code, severity = "error" }: Fault, { settings }: CitingProject): boolean {
  return (settings.levels.get(code) ?? severity) === "error";
}

export async function withRemedies(root: string, faults: Fault[]): Promise<Problem[]> {
  if (faults.length === 0) return [];
  const finder = new (await import("./finder.ts")).Finder(root);
  const problems: Problem[] = [];
  // Errors first, since the searches are limited.
  for (const { fault, remedy, gone, ...rest } of faults.toSorted(
    (a, b) => Number(!!a.severity) - Number(!!b.severity),
  )) {
    problems.push({ ...rest, message: `${fault}; ${await remedy(finder)}` });
  }
  return problems;
}

function documentFault({ citations, hasOutsideSource }: Note): OwnFault[] {
  const sources = citations.filter(({ status }) => status !== "prose");
  const isOurDocument = ({ cited, status }: Citation): boolean => status !== "ignored" && isDocument(cited.path);
  const [first] = sources;
  if (!first || hasOutsideSource || !sources.every(isOurDocument)) return [];
  const fault = `only the document ${first.cited.path}, which is another claim`;
  return [{ code: "CITED_DOCUMENT", line: first.cited.line, fault, remedy: () => "cite the code that makes it true" }];
}

function pathFaults(citation: Citation): OwnFault[] {
  const { cited, status, targets } = citation;
  const { path, line } = cited;
  if (status === "outside") {
    const remedy = (): string => "cite a file of the project, by its path from the root";
    return [{ code: "CITED_OUTSIDE", line, fault: `${path}, which leads out of the project`, remedy }];
  }
  if (status === "missing") {
    const remedy = async (finder: Finder): Promise<string> =>
      orFix(await finder.findPath(path), citation.recorded !== undefined) ??
      "correct the path, or the sentences that rest on it";
    return [{ code: "CITED_PATH_MISSING", line, fault: `${path}, which does not exist`, gone: [citation], remedy }];
  }
  return targets
    .filter(({ part, found }) => part.kind === "lines" && found === "absent")
    .map(({ part, movedTo }) => ({
      code: "CITED_LINES_MISSING",
      line,
      gone: targets.filter((target) => target.part === part),
      fault: `${path}:${part.key}, but the file has no such lines`,
      remedy: () =>
        movedTo
          ? `that code is now at ${path}:${describeRange(movedTo)}, as \`wiki fix\` can write`
          : "correct the numbers",
    }));
}

function symbolFaults(group: Group, all: Citation[]): OwnFault[] {
  const citations = all.filter((citation) => citation.group === group && citation.status !== "prose");
  // In a folder, or in a file that cannot be read, any symbol might be.
  if (citations.length === 0 || citations.some(({ status }) => status !== "file")) return [];
  const targetsOf = ({ label }: CitedSymbol): Target[] =>
    citations.flatMap(({ targets }) => targets.filter(({ part }) => part.key === label));
  const hasLeft = (symbol: CitedSymbol): boolean => targetsOf(symbol).some((target) => target.hasLeft);
  // A key looks like prose, so only the audit shows that it was one.
  const isLostKey = (symbol: CitedSymbol): boolean =>
    hasLeft(symbol) && citations.every(({ cited }) => isDataFile(cited.path));
  const isThere = (symbol: CitedSymbol): boolean =>
    (symbol.certainty === "possible" && !isLostKey(symbol)) ||
    (symbol.isElsewhere === true && !hasLeft(symbol)) ||
    targetsOf(symbol).some(({ part, found }) => isPresent(part, found));
  const missing = new Map(group.symbols.filter((symbol) => !isThere(symbol)).map((symbol) => [symbol.label, symbol]));
  const paths = citations.map(({ cited }) => cited.path);
  return [...missing.values()].map((symbol) => ({
    ...(symbol.certainty === "certain" || isLostKey(symbol)
      ? { code: "CITED_SYMBOL_MISSING" }
      : { code: "CITED_NAME_MISSING", severity: "warning" }),
    line: symbol.line,
    gone: targetsOf(symbol),
    fault: `\`${symbol.label}\`, which is not in the code of ${paths.join(" or ")}`,
    remedy: async (finder) =>
      orFix(await finder.findSymbol(symbol, paths), hasLeft(symbol)) ??
      "correct the name, or the sentences that rest on it",
  }));
}

/** `wiki fix` follows audited code to a place that was found, but mends no slip of spelling. */
function orFix(remedy: string | undefined, isAudited: boolean): string | undefined {
  if (remedy === undefined || !isAudited || remedy.startsWith("write `")) return remedy;
  return `${remedy}; \`wiki fix\` rewrites the footnote if the code is the same`;
}
