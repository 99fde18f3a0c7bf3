import { plural } from "@jig/core/internal";
import { countWords } from "../markdown/words.ts";
import type { Page } from "./page.ts";
import { collectedPages, type Outline, type Wiki } from "./wiki.ts";

export interface PageCounts {
  /** The goals page's take in the collected intents. */
  words: number;
  /** Footnotes that are both defined and used. */
  cited: number;
  /** `{missing}` marks and `missing = true` rows. */
  missing: number;
}

export function countPage(wiki: Outline, page: Page): PageCounts {
  const rows = page.infobox.flatMap((group) => group.rows).filter((row) => row.missing).length;
  return {
    words: page.words + (page.id === "goals" ? goalWords(wiki) : 0),
    cited: citedKeys(page).size,
    missing: page.statements.reduce((total, { missing }) => total + missing, rows),
  };
}

export function citedKeys({ marks, footnotes }: Page): Set<string> {
  const defined = new Set(footnotes.map(({ key }) => key));
  return new Set(marks.map(({ key }) => key).filter((key) => defined.has(key)));
}

export function goalWords(wiki: Outline): number {
  return collectedPages(wiki).reduce((total, { intent }) => total + countWords(intent), 0);
}

/** The report that `check` and the building commands print: a line a page, then the totals. */
export function reportLines(wiki: Wiki, pages: readonly Page[] = [...wiki.pages.values()]): string[] {
  const totals = { cited: 0, missing: 0 };
  const lines = pages.map((page) => {
    const { words, cited, missing } = countPage(wiki, page);
    totals.cited += cited;
    totals.missing += missing;
    const pad = (count: number, width: number): string => String(count).padStart(width);
    const size = `${pad(words, 4)} ${words === 1 ? "word " : "words"}`;
    return `${page.id.padEnd(32)} ${size}  ${pad(cited, 3)} cited  ${pad(missing, 3)} missing`;
  });
  const { goals, calibrated } = wiki.settings.budget;
  return [
    ...lines,
    `${plural(totals.cited, "source")} cited, ${plural(totals.missing, "claim")} with no source`,
    `the collected goals have ${plural(goalWords(wiki), "word")}, of a budget of ${goals}`,
    ...(calibrated ? [] : ["the word budgets are provisional; once they suit you, set budget.calibrated = true"]),
  ];
}
