import { posix } from "node:path";
import { nearest } from "@jig/core/internal";
import { slug } from "github-slugger";
import { decode, type Link } from "../markdown/links.ts";
import type { Page } from "../model/page.ts";
import { collectedPages, type Wiki } from "../model/wiki.ts";
import type { Check, Problem } from "./check.ts";

/** A suggestion costs a pass over every page or heading, so only the first dead links get one. */
const MOST_SUGGESTIONS = 25;

export const links: Check = {
  codes: { DEAD_LINK: "A link names a page of the wiki that does not exist, or a heading that its page lacks." },
  run(wiki, pages) {
    const anchorsOf = anchorFinder(wiki);
    const problems: Problem[] = [];
    for (const page of pages) {
      for (const { href, page: id, fragment, line } of bodyLinks(page)) {
        if (id === undefined) continue;
        const target = wiki.pages.get(id);
        if (target && (fragment === "" || anchorsOf(target).has(fragment))) continue;
        const canSuggest = problems.length < MOST_SUGGESTIONS;
        const fault = target
          ? `names no heading of ${id}.md; ${remedy(canSuggest && likelyAnchor(fragment, anchorsOf(target)))}`
          : `leads to no page; ${remedy(canSuggest && likelyPage(id, page, wiki))}`;
        problems.push({ code: "DEAD_LINK", message: `the link to ${decode(href)} ${fault}`, file: page.file, line });
      }
    }
    return { problems };
  },
};

/** A footnote that links to a page is refused as a document, whether the page exists or not. */
function bodyLinks({ links, footnotes }: Page): Link[] {
  const inFootnotes = new Set<Link>(footnotes.flatMap((footnote) => footnote.links));
  return links.filter((link) => !inFootnotes.has(link));
}

function anchorFinder(wiki: Wiki): (page: Page) => Set<string> {
  const known = new Map<Page, Set<string>>();
  return (page) => {
    const anchors =
      known.get(page) ??
      new Set([
        ...page.headings.flatMap((heading) => [heading.slug, heading.position ?? heading.slug]),
        ...page.anchors,
        ...(page.id === "goals" ? collectedPages(wiki).map(({ title }) => slug(title)) : []),
        "top",
      ]);
    known.set(page, anchors);
    return anchors;
  };
}

function remedy(suggestion: string | false | undefined): string {
  return suggestion ? `write ${suggestion} if that is meant` : "correct it or remove it";
}

function likelyAnchor(fragment: string, anchors: Set<string>): string | undefined {
  const match = nearest(fragment, anchors);
  return match && `#${match}`;
}

/** The page whose built copy was linked, else one of that name in another folder, else one spelt alike. */
function likelyPage(id: string, from: Page, { pages }: Wiki): string | undefined {
  const ids = [...pages.keys()];
  const name = posix.basename(id.replace(/\/index$/, ""));
  const match = ids.find((other) => posix.basename(other) === name) ?? nearest(id, ids);
  return match && posix.relative(posix.dirname(`/${from.id}`), `/${match}.md`);
}
