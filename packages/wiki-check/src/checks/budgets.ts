import { goalWords } from "../model/counts.ts";
import type { Page } from "../model/page.ts";
import type { Wiki } from "../model/wiki.ts";
import type { Check, Problem } from "./check.ts";

export const budgets: Check = {
  codes: {
    PAGE_BUDGET: "A page has more words than `budget.page`.",
    GOALS_BUDGET: "The collected intents have more words than `budget.goals`.",
  },
  run: (wiki, pages) => ({
    problems: pages.flatMap((page) => (page.id === "goals" ? goalsProblems(wiki, page) : pageProblems(wiki, page))),
  }),
};

function pageProblems({ settings: { budget } }: Wiki, { file, words, bodyLine }: Page): Problem[] {
  if (words <= budget.page) return [];
  const message = `the page has ${words} words, over its budget of ${budget.page}; cut it, or move a part to a child page`;
  return [{ code: "PAGE_BUDGET", message, file, line: bodyLine }];
}

function goalsProblems(wiki: Wiki, { file }: Page): Problem[] {
  const [words, most] = [goalWords(wiki), wiki.settings.budget.goals];
  if (words <= most) return [];
  const message = `the collected goals have ${words} words, over their budget of ${most}; shorten the intents, or raise budget.goals`;
  return [{ code: "GOALS_BUDGET", message, file, line: 1 }];
}
