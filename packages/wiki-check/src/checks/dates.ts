import { DATES_NAME, isDated } from "../model/dates.ts";
import type { Page } from "../model/page.ts";
import { wikiFile } from "../model/place.ts";
import { readToml } from "../model/toml.ts";
import type { Wiki } from "../model/wiki.ts";
import type { Check, Problem } from "./check.ts";

export const dates: Check = {
  codes: { STALE_DATE: "A page differs from its digest in UPDATED.toml or has none, or a record there names no page." },
  run: (wiki, pages) => ({ problems: [...pages.flatMap((page) => stale(wiki, page)), ...strayRecords(wiki)] }),
};

function stale(wiki: Wiki, page: Page): Problem[] {
  if (isDated(wiki, page)) return [];
  const subject = page.id === "goals" ? "the page, or a title or intent that it collects," : "the page";
  const fault = wiki.dates.has(page.id)
    ? `${subject} has changed since its date was recorded`
    : "the page has no recorded date";
  return [problem(fault, page.file, 1)];
}

function strayRecords(wiki: Wiki): Problem[] {
  const isStray = (id: string): boolean => !wiki.pages.has(id) && !wiki.isExcluded(wikiFile(wiki, `pages/${id}.md`));
  const strays = [...wiki.dates.keys()].filter(isStray);
  if (strays.length === 0) return [];
  const toml = readToml(wiki, DATES_NAME);
  return strays.map((id) => problem(`the record "${id}" names no page`, wikiFile(wiki, DATES_NAME), toml.line(id)));
}

function problem(fault: string, file: string, line: number): Problem {
  const message = `${fault}; run \`wiki build\` to bring ${DATES_NAME} up to date`;
  return { code: "STALE_DATE", message, file, line, fix: "wiki build" };
}
