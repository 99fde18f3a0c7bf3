import { CODE } from "../markdown/passage.ts";

export interface WordRule {
  code: "POINTING" | "ATTRIBUTION" | "VAGUE_ACTOR" | "EMPTY_WORD";
  /** The fields that it reads besides the statements: all of them, or only the subtitle and the intent. */
  fields: "all" | "lead";
  /** Regular expressions, matched as whole words in any case. */
  patterns: string[];
  /** Follows the quoted phrase: what is wrong with it, and the remedy. */
  fault: string;
}

export const POINTING_WORDS = ["this", "that", "these", "those", "our", "here"];
export const QUESTION_WORDS = ["how", "what", "where", "why", "when", "which", "who", "whether"];
export const RATING_WORDS = "matter matters important interesting note overview misc detail details".split(" ");
/** Infobox values that tell a reader nothing. */
export const EMPTY_VALUES = ["yes", "configurable", "varies", "depends"];

/** `a note that expires` is a noun and passes; `please note that` does not. */
const NOTE_THAT = `note that(?:(?<![\\p{L}\\p{N}_'’${CODE}] note that)|(?<=\\b(?:please|also|to|should|must) note that))`;

/** In `appears to the left` and `sent in order to each worker`, the words mean what they say. */
const NO_NOUN = "(?! (?:the|an?|its|each|every)\\b)";
const PREPOSITIONS =
  "about|above|after|as|at|before|behind|below|by|for|from|in|inside|into|of|on|over|to|under|with|without";
const FOLLOWS_A_NOUN =
  `${PREPOSITIONS}|that|which|who|whose|where|when|while|if|and|or|but|so|the|a|an|it|its|they|you|we|this|each|` +
  "is|was|has|had|does|can|will|must|may|being|not|already|just|wins|here|there";
/** `the one that fails` and `the one given.` stand in for a noun. `the one exception` counts it, and passes. */
const THE_ONE =
  `the one(?=\\s*(?:[.,;:!?)|—–]|$)| (?:${FOLLOWS_A_NOUN})(?![\\p{L}-])|` +
  ` (?:\\p{L}+(?:ed|ing)|given|chosen|shown|found|sent|set|kept|held|read|written|built|made|left|closest|nearest)` +
  `(?:\\s*(?:[.,;:!?)|]|$)| (?:${PREPOSITIONS}|the|a|an|it|first|last|earlier|later)(?![\\p{L}-])))`;

export const WORD_RULES: readonly WordRule[] = [
  {
    code: "POINTING",
    fields: "lead",
    patterns: ["(?:this|these|our) (?:repository|repositories|repo|project|site|website|wiki|tool|package|codebase)"],
    fault: "points instead of naming; use the name",
  },
  {
    code: "ATTRIBUTION",
    fields: "lead",
    patterns: ["the owner (?:said|says|asked|wrote|ruled)", "the owner(?:['’]s ruling)?,? \\d{4}-\\d\\d-\\d\\d"],
    fault: "tells who decided; state the rule itself",
  },
  {
    code: "VAGUE_ACTOR",
    fields: "all",
    patterns: ["nobody", "somebody", "someone", "anyone", "anybody", "everyone", "everybody", "no one(?!-)", "no-one"],
    fault: "names no actor; say who or what acts",
  },
  empty("sells; say what it does", ["powerful", "seamless", "seamlessly", "robust", "cutting-edge", "best-in-class"]),
  empty("belittles the work; remove it", ["simply", "easily", "obviously", "of course", "clearly"]),
  empty("hedges; say when it holds", [
    ...["appear", "seem", "tend"].flatMap((verb) => [`${verb} to${NO_NOUN}`, `${verb}s to${NO_NOUN}`]),
    "typically",
    "usually",
    "generally",
    "probably",
    "likely",
    "in some cases",
  ]),
  empty("only frames the fact; remove it", [
    "it is worth noting",
    "please be aware",
    `in order to${NO_NOUN}`,
    NOTE_THAT,
  ]),
  empty("leaves a list open; name every item", ["etc", "and so on", "and/or", "various"]),
  empty("dates the page; remove it", ["currently", "at the moment(?! (?:of|when|that)\\b)", "for now"]),
  empty("stands in for a noun; use the noun", [THE_ONE, "the ones(?!-| (?:digit|place|column))"]),
  empty("gives no figure; give the figure", ["a number of", "reasonable"]),
];

export function empty(fault: string, patterns: string[]): WordRule {
  return { code: "EMPTY_WORD", fields: "all", patterns, fault };
}
