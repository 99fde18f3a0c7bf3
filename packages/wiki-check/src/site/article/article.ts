import { slug } from "github-slugger";
import type { PageSource } from "../../model/page.ts";
import type { Highlight } from "../html/highlight.ts";
import { link, pageLink, plainArticle, wrap } from "../html/pieces.ts";
import { pageFolder, rootFrom } from "../plan/addresses.ts";
import { goalsOn, type Site } from "../plan/site.ts";
import { escapeHtml, field } from "../shared/escape.ts";
import { DOUBTS, type Doubt } from "./doubts.ts";
import { renderFooter, type Facts } from "./footer.ts";
import { markAsDoubtful } from "./marks.ts";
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
  const notices =
    (page.isApproved ? "" : notice("Draft.", DRAFT_NOTICE)) +
    doubtNotices(references) +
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
  return references.reduce(
    (marked, { doubt }, index) => (doubt ? markAsDoubtful(marked, index + 1, doubt) : marked),
    html,
  );
}

function doubtNotices(references: Reference[]): string {
  const noticeOf = (kind: Doubt): string => {
    const links = references.flatMap(({ doubt }, index) =>
      doubt === kind ? link(`#ref:${index + 1}`, `[${index + 1}]`) : [],
    );
    const { title, sentence } = DOUBTS[kind];
    return links.length === 0 ? "" : notice(title, `${sentence(links.length)}: ${links.join(" ")}`);
  };
  return noticeOf("changed") + noticeOf("missing") + noticeOf("unaudited");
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
