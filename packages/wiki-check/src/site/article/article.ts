import { plural } from "@jig/core/internal";
import { slug } from "github-slugger";
import type { PageSource } from "../../model/page.ts";
import type { Highlight } from "../html/highlight.ts";
import { field, link, pageLink, plainArticle, wrap } from "../html/pieces.ts";
import { pageFolder, rootFrom } from "../plan/addresses.ts";
import { goalsOn, type Site } from "../plan/site.ts";
import { escapeHtml } from "../shared/escape.ts";
import { renderFooter, type Facts } from "./footer.ts";
import { markAsChanged } from "./marks.ts";
import type { Parts } from "./parts.ts";
import { renderReferences, type Reference } from "./references.ts";

/** What is known of a page only once all have been parsed. */
export interface Surroundings extends Facts {
  references: Reference[];
  highlight: Highlight;
}

export const DRAFT_NOTICE = "This page has not been approved.";

export function renderArticle(site: Site, page: PageSource, parts: Parts, surroundings: Surroundings): string {
  const { references, highlight } = surroundings;
  const changed = references.flatMap(({ excerpts }, index) =>
    excerpts.some(({ changed }) => changed) ? [index + 1] : [],
  );
  const notices =
    (page.isApproved ? "" : notice("Draft.", DRAFT_NOTICE)) +
    changeNotice(changed) +
    wrap('p class="hatnote"', field(page.hatnote));
  const html =
    wrap('div class="lead"', plainArticle(page.title, field(page.subtitle), notices + parts.lead)) +
    wrap('div class="rail"', parts.rail) +
    wrap(
      'div class="body"',
      parts.body +
        renderGoals(site, page) +
        renderReferences(references, highlight) +
        renderFooter(site, page, surroundings),
    );
  return changed.reduce(markAsChanged, html);
}

function changeNotice(numbers: number[]): string {
  if (numbers.length === 0) return "";
  const links = numbers.map((number) => link(`#ref:${number}`, `[${number}]`)).join(" ");
  const citations = plural(numbers.length, "citation");
  return notice("May be out of date.", `The code behind ${citations} has changed since the last audit: ${links}`);
}

function notice(title: string, html: string): string {
  return wrap('p class="notice"', `<strong>${title}</strong> ${html}`);
}

function renderGoals(site: Site, page: PageSource): string {
  const root = rootFrom(pageFolder(page.id));
  const entries = goalsOn(site, page).map(
    (goal) =>
      wrap(`dt id="${escapeHtml(slug(goal.title))}"`, pageLink(site, root, goal)) + wrap("dd", field(goal.intent)),
  );
  return wrap('dl class="entries"', entries.join(""));
}
