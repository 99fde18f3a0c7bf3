import { existsSync } from "node:fs";
import { join } from "node:path";
import { wikiFile, type Place } from "./place.ts";
import { Stoppage } from "./stoppage.ts";
import { readToml, type Table } from "./toml.ts";

export const SETTINGS_NAME = "wiki.toml";

export type Level = "error" | "warning" | "off";

export interface Section {
  title: string;
  pages: string[];
  categories: string[];
}

/** The contents of wiki.toml. Absent text is empty. */
export interface WikiSettings {
  site: { name: string; tagline: string; url: string; github: string };
  budget: { page: number; intent: number; goals: number; calibrated: boolean };
  audit: { required: boolean };
  sections: Section[];
  version: string;
  /** By finding code. */
  levels: Map<string, Level>;
  /** `allowOn` is by page id. */
  words: { allow: string[]; refuse: string[]; allowOn: Map<string, string[]> };
  /** The whole file, for the lines of its keys and for tables that only one command reads. */
  toml: Table;
}

export function readSettings(place: Place): WikiSettings {
  if (!existsSync(join(place.folder, SETTINGS_NAME))) {
    throw new Stoppage("the settings file is missing; run `wiki init` to write one", wikiFile(place, SETTINGS_NAME));
  }
  const toml = readToml(place, SETTINGS_NAME);
  return {
    site: readSite(toml.table("site")),
    sections: readSections(toml),
    budget: readBudget(toml.table("budget")),
    audit: { required: toml.table("audit").flag("required", false) },
    version: toml.table("tool").scalar("version"),
    levels: readLevels(toml.table("checks")),
    words: readWords(toml.table("words")),
    toml,
  };
}

function readSite(site: Table): WikiSettings["site"] {
  const name = site.text("name");
  if (name.trim() === "") throw site.stoppage("name", 'is missing or blank; write name = "…" under [site]');
  return { name, tagline: site.text("tagline"), url: site.text("url"), github: site.text("github") };
}

function readSections(toml: Table): Section[] {
  const sections = toml.tables("section");
  if (sections.length === 0) throw toml.stoppage("section", "is missing; add a [[section]] that lists the pages");
  return sections.map((section) => ({
    title: section.text("title"),
    pages: section.texts("pages"),
    categories: section.texts("categories"),
  }));
}

function readBudget(budget: Table): WikiSettings["budget"] {
  return {
    page: budget.count("page", 500),
    intent: budget.count("intent", 120),
    goals: budget.count("goals", 3500),
    calibrated: budget.flag("calibrated", false),
  };
}

function readLevels(checks: Table): Map<string, Level> {
  return new Map(checks.keys().map((code) => [code, checks.choice(code, ["error", "warning", "off"]) ?? "error"]));
}

function readWords(words: Table): WikiSettings["words"] {
  const pages = words.table("allow_on");
  const allowOn = new Map(pages.keys().map((id) => [id, pages.texts(id)]));
  return { allow: words.texts("allow"), refuse: words.texts("refuse"), allowOn };
}
