import type { PageRecord } from "./dates.ts";
import type { Page, PageSource } from "./page.ts";
import type { PictureRecord } from "./pictures.ts";
import type { Place } from "./place.ts";
import type { WikiSettings } from "./settings.ts";
import type { Tree } from "./tree.ts";

export interface Wiki<P extends PageSource = Page> extends Place {
  settings: WikiSettings;
  /** By id, sorted, with each page just before those below it. */
  pages: Map<string, P>;
  tree: Tree;
  /** PICTURES.toml, by file name. */
  pictures: Map<string, PictureRecord>;
  /** UPDATED.toml as it was read, by page id. */
  dates: Map<string, PageRecord>;
  /** Whether `exclude` in .jig/config.yaml covers a path from the root. Such a page is built but not checked. */
  isExcluded: (file: string) => boolean;
  /** Folders below `pages/` that have their own `.git`, from the root. Their files are no pages of this wiki. */
  otherCheckouts: string[];
  /** What else is below `pages/` and is no page, from the root. A link to a folder ends in `/`. */
  otherFiles: string[];
}

/** A wiki whose bodies need not have been parsed. */
export type Outline = Wiki<PageSource>;

export function collectedPages<P extends PageSource>({ tree, pages }: Wiki<P>): P[] {
  return tree.collected.flatMap((id) => pages.get(id) ?? []);
}
