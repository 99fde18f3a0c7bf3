import { AUDIENCES } from "./infobox.ts";

/** The keys of a table. Each has its own keys, or the words that it may be, or `true` where any value will do. */
export interface KnownKeys {
  [key: string]: KnownKeys | readonly string[] | true;
}

const keys = (names: string): KnownKeys => Object.fromEntries(names.split(" ").map((name) => [name, true]));

// These take in what only the Python wiki-builder reads, since its wikis are ours too.

export const SETTINGS_KEYS: KnownKeys = {
  site: keys("name tagline url github"),
  section: keys("title pages categories"),
  budget: keys("page intent goals calibrated"),
  tool: keys("version"),
  checks: true,
  words: keys("allow refuse allow_on"),
  audit: keys("required"),
  coverage: keys("include exclude"),
};

export const PAGE_KEYS: KnownKeys = {
  ...keys("title intent subtitle hatnote goals audience categories image image_caption"),
  status: ["draft", "approved"],
  infobox: {
    ...keys("group audience"),
    rows: { ...keys("label value note link cite missing guaranteed"), audience: AUDIENCES },
  },
  family: keys("headings labels table"),
  index: {
    ...keys("pages total"),
    columns: { ...keys("heading label count"), field: ["title", "subtitle", "status"] },
  },
};

export const PICTURE_KEYS: KnownKeys = keys("depicts digest made blessed");
