import type { Page } from "../model/page.ts";
import { allowances, fieldProse, openingFinder, phraseFinder, type Blanker, type Finder } from "../wording/phrases.ts";
import { POINTING_WORDS, QUESTION_WORDS, RATING_WORDS } from "../wording/rules.ts";
import type { Check, Problem } from "./check.ts";
import { quote } from "./quote.ts";

const questionWord = openingFinder(QUESTION_WORDS);
/** At the end, or inside quotes or brackets that hold the whole heading. `The “Sure?” prompt` asks nothing. */
const QUESTION_MARK = /([?？؟])(?:[!！]*$|["”'’)]$(?<=^["“'‘(].*))/;

/** Only the first that matches reports. */
const RULES: { code: string; find: Finder; fault: string }[] = [
  {
    code: "QUESTION_HEADING",
    find: (text) => questionWord(text) ?? QUESTION_MARK.exec(text)?.[1],
    fault: "asks a question",
  },
  { code: "RATING_HEADING", find: phraseFinder(RATING_WORDS), fault: "rates what follows" },
  { code: "POINTING_HEADING", find: openingFinder(POINTING_WORDS), fault: "points instead of naming" },
];

export const headings: Check = {
  codes: {
    QUESTION_HEADING: "A heading or subtitle opens with a question word, or a heading ends with `?`.",
    RATING_HEADING: "A heading rates or files its section: *Important*, *Overview*, *Details*.",
    POINTING_HEADING: "A heading opens with a word that points: *This*, *Our*, *Here*.",
  },
  run({ settings }, pages) {
    const allowedOn = allowances(settings);
    const rules = RULES.filter(({ code }) => settings.levels.get(code) !== "off");
    const problems = pages.flatMap((page) => {
      const blank = allowedOn(page.id);
      return [...subtitleProblems(page, blank), ...headingProblems(page, blank, rules)];
    });
    return { problems };
  },
};

function headingProblems({ file, headings }: Page, blank: Blanker, rules: typeof RULES): Problem[] {
  return headings.flatMap(({ level, text, prose, line }) => {
    if (level === 1) return [];
    for (const { code, find, fault } of rules) {
      const word = find(blank(prose));
      if (word === undefined) continue;
      return { code, message: `the heading ${quote(text)} ${fault} (${quote(word)}); name its subject`, file, line };
    }
    return [];
  });
}

function subtitleProblems({ file, subtitle, frontMatter }: Page, blank: Blanker): Problem[] {
  const word = questionWord(blank(fieldProse(subtitle)));
  if (word === undefined) return [];
  const message = `the subtitle ${quote(subtitle)} asks a question (${quote(word)}); say what the subject is`;
  return [{ code: "QUESTION_HEADING", message, file, line: frontMatter.line("subtitle") }];
}
