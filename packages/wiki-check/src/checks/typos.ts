import { nearest } from "@jig/core/internal";
import { PAGE_KEYS, PICTURE_KEYS, SETTINGS_KEYS, type KnownKeys } from "../model/known-keys.ts";
import type { Page } from "../model/page.ts";
import { PICTURES_NAME } from "../model/pictures.ts";
import { wikiFile } from "../model/place.ts";
import { SETTINGS_NAME } from "../model/settings.ts";
import { readToml, type Table } from "../model/toml.ts";
import type { Wiki } from "../model/wiki.ts";
import { webAddress } from "../site/plan/site.ts";
import type { Check, Problem } from "./check.ts";

/** Something in a TOML file that has no effect. */
interface Typo {
  table: Table;
  key: string;
  fault: string;
}

/** What to do about a key that its table does not know, where it is like none that it does. Undefined lets it pass. */
type Fallback = (key: string) => string | undefined;

export const typos: Check = {
  codes: {
    UNKNOWN_SETTING: "A warning: a table, key or value in wiki.toml, PICTURES.toml or front matter has no effect.",
  },
  isAdvisory: true,
  run: (wiki, pages) => ({
    problems: [
      ...settingsTypos(wiki).map(warningIn(wikiFile(wiki, SETTINGS_NAME))),
      ...pictureTypos(wiki).map(warningIn(wikiFile(wiki, PICTURES_NAME))),
      ...pages.flatMap((page) => pageTypos(page).map(warningIn(page.file))),
    ],
  }),
};

function settingsTypos({ settings: { toml }, pages }: Wiki): Typo[] {
  const [site, allowOn] = [toml.table("site"), toml.table("words").table("allow_on")];
  const addresses = ["url", "github"].filter((key) => site.text(key) !== "" && !webAddress(site.text(key)));
  const strangers = allowOn.keys().filter((id) => !pages.has(id));
  return [
    ...typosIn(toml, SETTINGS_KEYS, adviceForSetting),
    ...addresses.map((key) => ({
      table: site,
      key,
      fault: "is no web address, so it is ignored; start it with https://",
    })),
    ...strangers.map((key) => {
      const match = nearest(key, pages.keys());
      return {
        table: allowOn,
        key,
        fault: `names no page; ${match ? `write "${match}" if that is meant` : "remove it"}`,
      };
    }),
  ];
}

function adviceForSetting(key: string): string {
  const [home] = Object.entries(SETTINGS_KEYS).find(([, known]) => Object.hasOwn(Object(known), key)) ?? [];
  return home === undefined ? "remove it" : `move it under [${home}] if that is meant`;
}

function pictureTypos(wiki: Wiki): Typo[] {
  const toml = readToml(wiki, PICTURES_NAME);
  return toml.keys().flatMap((name) => typosIn(toml.table(name), PICTURE_KEYS, () => undefined));
}

/** People keep keys of their own in front matter, such as `author`. One that is like none of ours passes. */
function pageTypos({ frontMatter }: Page): Typo[] {
  const misplaced: Fallback = (key) => (Object.hasOwn(PAGE_KEYS, key) ? "move it above the first table" : undefined);
  return typosIn(frontMatter, PAGE_KEYS, misplaced);
}

function typosIn(table: Table, known: KnownKeys, fallback: Fallback): Typo[] {
  return table.keys().flatMap((key) => {
    const allowed = Object.hasOwn(known, key) ? known[key] : undefined;
    if (allowed === true) return [];
    if (allowed === undefined) {
      const match = nearest(key, Object.keys(known));
      const remedy = match === undefined ? fallback(key) : `write \`${match}\` if that is meant`;
      return remedy === undefined ? [] : [{ table, key, fault: `is not known, so it is ignored; ${remedy}` }];
    }
    if (isWords(allowed)) return valueTypos(table, key, allowed);
    return table.anyTables(key).flatMap((inner) => typosIn(inner, allowed, fallback));
  });
}

function valueTypos(table: Table, key: string, words: readonly string[]): Typo[] {
  if (table.knownChoice(key, words) !== undefined) return [];
  const value = String(table.values[key]);
  const match = nearest(value, words);
  const remedy = match ? `"${match}" if that is meant` : words.map((word) => `"${word}"`).join(" or ");
  return [{ table, key, fault: `has the unknown value "${value}"; write ${remedy}` }];
}

function isWords(allowed: KnownKeys | readonly string[]): allowed is readonly string[] {
  return Array.isArray(allowed);
}

function warningIn(file: string): (typo: Typo) => Problem {
  return ({ table, key, fault }) => {
    const message = `\`${table.nameOf(key)}\` ${fault}`;
    return { code: "UNKNOWN_SETTING", severity: "warning", message, file, line: table.line(key) };
  };
}
