export { NO_WIKI, type PlaceOptions } from "./model/place.ts";
export { checkWiki, type CheckOptions } from "./check.ts";
export type { WikiRecord, WikiReport } from "./report.ts";
export type { Excerpt } from "./citations/excerpts.ts";
export { citedSentences, type CitedFootnote, type CitedSentence } from "./citations/sentences.ts";
