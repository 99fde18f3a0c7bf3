import {
  QUESTION_WORDS,
  POINTING_WORDS,
  RATING_WORDS,
  WORD_RULES,
} from "../../../packages/wiki-check/src/wording/rules.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  // These rules' patterns are plain phrases, some with a condition in brackets at the end.
  const everywhere = WORD_RULES.filter(({ fields }) => fields === "all").map(({ code, patterns, fault }) => [
    `\`${code}\``,
    patterns.map((pattern) => pattern.replace(/\(.*/, "")).join(", "),
    `The word ${fault}.`,
  ]);
  return table(
    ["Code", "Words", "Fault"],
    [
      ["`QUESTION_HEADING`", QUESTION_WORDS.join(", "), "It opens a heading or subtitle."],
      ["`RATING_HEADING`", RATING_WORDS.join(", "), "It is anywhere in a heading."],
      [
        "`POINTING_HEADING`, `POINTING`",
        POINTING_WORDS.join(", "),
        "It opens a heading, title, infobox group or label.",
      ],
      ...everywhere,
    ],
  );
}
