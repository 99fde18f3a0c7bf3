import type { Heading } from "../../markdown/headings.ts";
import type { PageSource } from "../../model/page.ts";
import type { Highlight } from "../html/highlight.ts";
import type { Site } from "../plan/site.ts";
import type { Marks } from "./marks.ts";

/** What rendering one page reads, and what it finds out. */
export interface Context {
  site: Site;
  page: PageSource;
  /** The way from the page to the site's root. */
  root: string;
  highlight: Highlight;
  marks: Marks;
  /** Those not yet rendered. */
  headings: Iterator<Heading, undefined>;
  /** The pictures, PDFs and scripts that the site has to carry for what was rendered, by their paths in it. */
  needs: Set<string>;
}
