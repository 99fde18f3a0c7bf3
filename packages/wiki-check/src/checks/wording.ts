import type { Page } from "../model/page.ts";
import { allowances, fieldProse, literal, openingFinder, phraseFinder } from "../wording/phrases.ts";
import { empty, EMPTY_VALUES, POINTING_WORDS, WORD_RULES } from "../wording/rules.ts";
import type { Check, Problem } from "./check.ts";
import { quote } from "./quote.ts";

/** A field of the front matter, or a statement. */
interface Text {
  kind: "title" | "subtitle" | "intent" | "infobox group" | "infobox label" | "infobox value" | "infobox note" | "body";
  text: string;
  prose: string;
  at: { line: number };
}

const LEAD = new Set<Text["kind"]>(["subtitle", "intent", "body"]);
const NAMES = new Set<Text["kind"]>(["title", "infobox group", "infobox label"]);
const pointingWord = openingFinder(POINTING_WORDS);

export const wording: Check = {
  codes: {
    POINTING: "A name opens with a word that points, or the text says *this project* or the like.",
    ATTRIBUTION: "The text tells what the owner said, instead of stating the rule.",
    VAGUE_ACTOR: "*Someone*, *nobody* or the like stands where the actor should.",
    EMPTY_WORD: "A word that sells, hedges or says nothing, or one that wiki.toml refuses.",
  },
  run({ settings }, pages) {
    const own = empty("is refused by wiki.toml; reword it", settings.words.refuse.map(literal).filter(Boolean));
    const rules = [...WORD_RULES, own].map((rule) => ({ ...rule, find: phraseFinder(rule.patterns) }));
    const allowedOn = allowances(settings);
    const problems: Problem[] = [];
    for (const page of pages) {
      const blank = allowedOn(page.id);
      for (const { kind, text, prose: unblanked, at } of textsOf(page)) {
        const prose = blank(unblanked);
        const report = (code: string, phrase: string | undefined, fault: string): void => {
          if (phrase === undefined) return;
          const where = kind === "body" ? quote(text) : `the ${kind} ${quote(text)}`;
          problems.push({ code, message: `in ${where}, ${quote(phrase)} ${fault}`, file: page.file, line: at.line });
        };
        if (NAMES.has(kind)) report("POINTING", pointingWord(prose), "points instead of naming; use the name");
        if (kind === "infobox value" && EMPTY_VALUES.includes(prose.toLowerCase())) {
          report("EMPTY_WORD", prose, "tells a reader nothing; give the value itself");
        }
        for (const { code, fields, find, fault } of rules) {
          if (fields === "all" || LEAD.has(kind)) report(code, find(prose), fault);
        }
      }
    }
    return { problems };
  },
};

function textsOf(page: Page): Text[] {
  const field = (kind: Text["kind"], text: string, at: Text["at"]): Text => ({
    kind,
    text,
    prose: fieldProse(text),
    at,
  });
  return [
    ...(["title", "subtitle", "intent"] as const).map((key) =>
      field(key, page[key], { line: page.frontMatter.line(key) }),
    ),
    ...page.infobox.flatMap((group) => [
      field("infobox group", group.caption, group),
      ...group.rows.flatMap((row) =>
        (["label", "value", "note"] as const).map((key) => field(`infobox ${key}`, row[key], row)),
      ),
    ]),
    ...page.statements.map((at): Text => ({ kind: "body", text: at.text, prose: at.prose, at })),
  ];
}
