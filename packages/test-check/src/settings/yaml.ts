// A module of its own, so that the parser loads only for a settings file that needs it.
export { parse } from "yaml";
