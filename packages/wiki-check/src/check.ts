import { CannotGrade, nearest, toUngraded, type Finding } from "@jig/core/internal";
import type { Check, CheckResult, Problem } from "./checks/check.ts";
import { CHECKS } from "./checks/index.ts";
import { loadExclusion, loadOutline, parseWiki } from "./model/load.ts";
import { pagesNamed } from "./model/names.ts";
import type { Page } from "./model/page.ts";
import { subjectFiles } from "./model/pictures.ts";
import { locate, NO_WIKI, wikiFile, type Place, type PlaceOptions } from "./model/place.ts";
import type { WikiSettings } from "./model/settings.ts";
import { Stoppage } from "./model/stoppage.ts";
import type { Wiki } from "./model/wiki.ts";
import { createWikiReport, stoppageFinding, type WikiReport } from "./report.ts";
import { trialBuild } from "./site/trial-build.ts";

export interface CheckOptions extends PlaceOptions {
  /** Ids or files of the pages to report on. By default, all. */
  pages?: readonly string[];
}

/** A finished run, with what its text needs besides the report. */
export interface CheckRun {
  report: WikiReport;
  wiki: Wiki;
  pages: Page[];
  notes: string[];
}

/** As in wiki-builder, a page that is checked alone may still be over budget. */
const LENIENT_WHEN_NARROWED = new Set(["PAGE_BUDGET", "GOALS_BUDGET"]);

/**
 * Checks a wiki, and writes nothing. A stoppage is the report's one finding, with the code `STOPPAGE`. Where there is no
 * wiki it throws `CannotGrade` with the code `NO_WIKI`.
 */
export async function checkWiki(options: CheckOptions = {}): Promise<WikiReport> {
  return checkWikiExcluding(options);
}

/** `exclusion` stands in for `exclude` in the project's own settings. */
export async function checkWikiExcluding(options: CheckOptions, exclusion?: Wiki["isExcluded"]): Promise<WikiReport> {
  try {
    return (await runChecks(locate(options), options.pages ?? [], exclusion)).report;
  } catch (error) {
    if (!(error instanceof Stoppage)) throw error;
    return createWikiReport({ findings: [stoppageFinding(error)] });
  }
}

export async function runChecks(
  place: Place,
  names: readonly string[],
  exclusion?: Wiki["isExcluded"],
): Promise<CheckRun> {
  const isExcluded = exclusion ?? (await loadExclusion(place));
  // Before any stoppage: excluding the folder is how a project says that it is no wiki of ours.
  if (isExcluded(wikiFile(place, "pages"))) throw allExcluded(names);
  const outline = await loadOutline(place, isExcluded);
  const checks = enabledChecks(outline.settings);
  const wiki = parseWiki(outline);
  trialBuild(wiki);
  // For its stoppage, which holds even where the picture check is off.
  for (const picture of wiki.pictures.values()) subjectFiles(wiki, picture);
  const pages = selectPages(wiki, names);

  const results: CheckResult[] = [];
  for (const check of checks) results.push(await attempt(check, wiki, pages));
  const problems = results.flatMap((result) => result.problems);
  const report = createWikiReport({
    pages,
    checked: Object.assign({}, ...results.map(({ checked }) => checked)),
    findings: (names.length > 0 ? narrow(problems, pages) : problems).flatMap((problem) => grade(problem, wiki)),
    ungraded: results.flatMap(({ ungraded }) => ungraded ?? []),
  });
  const off = [...wiki.settings.levels].filter(([, level]) => level === "off").map(([code]) => code);
  const notes = results.flatMap((result) => result.notes ?? []);
  notes.push(...wiki.otherCheckouts.map((folder) => `not checked: ${folder}, which has its own .git`));
  return { report, wiki, pages, notes: off.length > 0 ? [...notes, `wiki.toml turns off ${off.join(", ")}`] : notes };
}

function enabledChecks({ levels, toml }: WikiSettings): Check[] {
  const known = CHECKS.flatMap(({ codes }) => Object.keys(codes));
  const unknown = [...levels.keys()].find((code) => !known.includes(code));
  if (unknown !== undefined) {
    const remedy = nearest(unknown, known) ?? `one of ${known.join(", ")}`;
    throw toml.table("checks").stoppage(unknown, `is not the code of a check; write ${remedy}`);
  }
  const enabled = CHECKS.filter(({ codes }) => Object.keys(codes).some((code) => levels.get(code) !== "off"));
  if (enabled.some(({ isAdvisory }) => !isAdvisory)) return enabled;
  throw new CannotGrade("NOTHING_CHECKED", "wiki.toml turns every check off", "Turn one on under [checks].");
}

function selectPages(wiki: Wiki, names: readonly string[]): Page[] {
  const pages = pagesNamed(wiki, names, "check");
  const included = pages.filter(({ file }) => !wiki.isExcluded(file));
  if (included.length === 0) throw allExcluded(names);
  return included;
}

function allExcluded(names: readonly string[]): CannotGrade {
  const cause = `\`exclude\` in .jig/config.yaml covers every page${names.length > 0 ? " named" : " of the wiki"}`;
  return new CannotGrade(names.length > 0 ? "NOTHING_CHECKED" : NO_WIKI, cause, "Narrow it to have them checked.");
}

/** A check that cannot finish must not hide what the others found. */
async function attempt(check: Check, wiki: Wiki, pages: readonly Page[]): Promise<CheckResult> {
  try {
    return await check.run(wiki, pages);
  } catch (error) {
    const entry = toUngraded(error);
    if (entry.code === "INTERNAL") throw error;
    return { problems: [], ungraded: [entry] };
  }
}

function narrow(problems: readonly Problem[], pages: readonly Page[]): Problem[] {
  const ids = new Set<string | undefined>(pages.map(({ id }) => id));
  const files = new Set<string | undefined>(pages.map(({ file }) => file));
  return problems
    .filter(({ page, file }) => ids.has(page) || files.has(file))
    .map((problem) => (LENIENT_WHEN_NARROWED.has(problem.code) ? { ...problem, severity: "warning" } : problem));
}

function grade(problem: Problem, { settings, isExcluded }: Wiki): Finding[] {
  const { page, code, severity = "error", ...rest } = problem;
  const level = settings.levels.get(code) ?? severity;
  if (level === "off" || (rest.file !== undefined && isExcluded(rest.file))) return [];
  return [{ code, severity: level, ...rest }];
}
