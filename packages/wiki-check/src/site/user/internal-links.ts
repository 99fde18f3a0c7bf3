import { readLink } from "../../markdown/links.ts";
import type { Source } from "../article/parts.ts";
import { plainText } from "../article/tokens.ts";

/** A link from a page for users to an internal one. Its text is published, and is often that page's title. */
export interface InternalLink {
  file: string;
  line: number;
  /** The id of the internal page. */
  page: string;
  text: string;
}

export function internalLinksIn({ page: from, flow }: Source, isInternal: (id: string) => boolean): InternalLink[] {
  const links: InternalLink[] = [];
  let blockLine = 0;
  for (const { map, children } of flow) {
    // A table's cells have no lines of their own.
    blockLine = map?.[0] ?? blockLine;
    for (const [start, token] of children?.entries() ?? []) {
      if (!children || token.type !== "link_open") continue;
      const line = from.bodyLine + blockLine + (token.map?.[0] ?? 0);
      const { page } = readLink(String(token.attrGet("href")), from.id, line);
      if (page === undefined || !isInternal(page)) continue;
      const end = children.findIndex(({ type }, index) => index > start && type === "link_close");
      links.push({ file: from.file, line, page, text: plainText(children.slice(start, end)) });
    }
  }
  return links;
}
