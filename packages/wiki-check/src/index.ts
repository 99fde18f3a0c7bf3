export { NO_WIKI, type PlaceOptions } from "./model/place.ts";
export { checkWiki, type CheckOptions } from "./check.ts";
export type { WikiRecord, WikiReport } from "./report.ts";
