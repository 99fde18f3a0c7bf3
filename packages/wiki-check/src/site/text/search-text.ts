import type { Token } from "markdown-it";
import { collapseSpace } from "../../markdown/words.ts";
import { anchorOf } from "../article/blocks.ts";
import { REFERENCES } from "../article/marks.ts";
import type { Parts, Source } from "../article/parts.ts";
import { languageOf, plainText } from "../article/tokens.ts";
import { encodePath, folderHref, pageFolder } from "../plan/addresses.ts";
import type { Site } from "../plan/site.ts";
import { fieldText } from "../shared/escape.ts";
import type { SearchPage } from "../shared/search.ts";

/** The words that a page shows, by heading. */
export function searchText({ edition }: Site, source: Source, { references }: Parts): SearchPage {
  const { page, flow, footnotes } = source;
  const opening = { heading: "", anchor: "", texts: [page.subtitle && `${fieldText(page.subtitle)} —`] };
  const parts = [opening];
  const headings = source.headings.values();
  flow.forEach((token, index) => {
    const heading = token.type === "heading_open" ? headings.next().value : undefined;
    if (heading) parts.push({ heading: heading.text, anchor: encodePath(anchorOf(heading)), texts: [] });
    else if (flow[index - 1]?.type !== "heading_open") parts.at(-1)?.texts.push(textOf(token));
  });
  const rows = page.infobox.flatMap(({ rows }) => rows).map(({ label, value, note }) => `${label}: ${value} ${note}`);
  const fields = [page.hatnote, rows.join(" · "), page.imageCaption, edition.showsInternals ? page.intent : ""];
  opening.texts.push(...fields.map(fieldText));
  const cited = references.flatMap(({ key }) => footnotes.get(key) ?? []);
  if (cited.length > 0) parts.push({ heading: "References", anchor: REFERENCES, texts: cited.map(textOf) });
  return {
    title: fieldText(page.title).normalize("NFC"),
    href: folderHref(edition, pageFolder(page.id)),
    parts: parts.map(({ texts, ...part }) => ({ ...part, text: collapseSpace(texts.join(" ")).normalize("NFC") })),
  };
}

function textOf(token: Token): string {
  if (token.type === "fence" || token.type === "code_block")
    return languageOf(token) === "mermaid" ? "" : token.content;
  return token.type === "td_close" || token.type === "th_close" ? "·" : plainText(token.children);
}
