import type { Fate } from "@jig/core/internal";
import { locate, wikiFile, type PlaceOptions } from "./model/place.ts";
import type { WikiReport } from "./report.ts";

/** Says what became of each file of a change. Only the Markdown under pages/ is a page. */
export function fatesIn({ findings: [first] }: WikiReport, options: PlaceOptions): (path: string) => Fate {
  const pages = `${wikiFile(locate(options), "pages")}/`;
  return (path) => {
    if (!path.startsWith(pages) || path.split("/").at(-1)?.startsWith(".")) return "not-applicable";
    if (first?.code === "STOPPAGE") return { notChecked: "the check stopped early" };
    return path.endsWith(".md") ? "checked" : { notChecked: "only a file that ends in .md is a page" };
  };
}
