export { NO_WIKI, type PlaceOptions } from "./model/place.ts";
