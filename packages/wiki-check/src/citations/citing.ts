// All that citations need of a wiki and of its pages, so that plain Markdown can have them too.
import type { Page } from "../model/page.ts";
import type { WikiSettings } from "../model/settings.ts";

export interface CitingPage extends Pick<Page, "id" | "file" | "footnotes" | "statements" | "infobox"> {
  /** It is no page of a wiki, so its commands take `--plain`, and `wiki fix` does not rewrite it. */
  isPlain?: boolean;
}

export interface CitingProject {
  root: string;
  settings: Pick<WikiSettings, "levels" | "audit">;
}
