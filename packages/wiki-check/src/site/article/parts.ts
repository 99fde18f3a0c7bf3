import type { Token } from "markdown-it";
import type { Page, PageSource } from "../../model/page.ts";
import type { Highlight } from "../html/highlight.ts";
import { pageFolder, rootFrom } from "../plan/addresses.ts";
import type { Site } from "../plan/site.ts";
import { renderBlocks } from "./blocks.ts";
import type { Context } from "./context.ts";
import { Marks } from "./marks.ts";
import { renderContents, renderInfobox } from "./rail.ts";

/** The parts of an article that need its tokens, as HTML. */
export interface Parts {
  /** The opening paragraph, which comes before the infobox on a narrow screen. */
  lead: string;
  body: string;
  rail: string;
  /** In the order of their numbers. */
  references: { key: string; html: string }[];
}

export interface Source {
  /** The page as the site may show it. */
  page: PageSource;
  headings: Page["headings"];
  flow: Token[];
  footnotes: Map<string, Token[]>;
}

/** Adds what the parts need of the site to `needs`. */
export function renderParts(site: Site, source: Source, highlight: Highlight, needs: Set<string>): Parts {
  const { page, headings, flow, footnotes } = source;
  const marks = new Marks(footnotes.keys(), site.edition.showsInternals);
  const root = rootFrom(pageFolder(page.id));
  const context: Context = { site, page, root, highlight, marks, headings: headings.values(), needs };
  const leadEnd = flow[0]?.type === "paragraph_open" ? 3 : 0;
  const lead = renderBlocks(flow.slice(0, leadEnd), context);
  const body = renderBlocks(flow.slice(leadEnd), context);
  // After the text, so that its rows reuse the text's numbers.
  const infobox = renderInfobox(context);
  const references: Parts["references"] = [];
  // A footnote may cite another, which then joins the end of this same loop.
  for (const key of marks.numbers.keys())
    references.push({ key, html: renderBlocks(footnotes.get(key) ?? [], context) });
  return { lead, body, rail: infobox + renderContents(headings, references.length > 0), references };
}
