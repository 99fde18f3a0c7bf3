import type { Heading } from "../../markdown/headings.ts";
import type { InfoboxRow } from "../../model/infobox.ts";
import { link, OUTWARD, wrap } from "../html/pieces.ts";
import { encodePath } from "../plan/addresses.ts";
import { outsideTarget } from "../plan/targets.ts";
import { escapeHtml, field } from "../shared/escape.ts";
import { anchorOf } from "./blocks.ts";
import type { Context } from "./context.ts";
import { REFERENCES } from "./marks.ts";
import { renderFigure } from "./pictures.ts";

const FEWEST_HEADINGS = 3;

export function renderInfobox(context: Context): string {
  const { image, imageCaption, title, infobox, intent } = context.page;
  const figure = image === "" ? "" : renderFigure(image, imageCaption || title, field(imageCaption), context);
  const groups = infobox
    .filter(({ rows }) => rows.length > 0)
    .map(({ caption, rows }) => {
      const list = wrap("dl", rows.map((row) => renderRow(row, context)).join(""));
      return wrap("section", wrap('p class="caption"', field(caption)) + list);
    });
  const purpose = `<summary class="caption">Intent</summary>${wrap("p", field(intent))}`;
  const details = wrap(`details class="intent"${groups.length === 0 ? " open" : ""}`, purpose);
  const html = figure + groups.join("") + (context.site.edition.showsInternals ? details : "");
  return wrap('aside class="infobox" aria-label="Infobox"', html);
}

export function renderContents(headings: Heading[], hasReferences: boolean): string {
  const listed = headings.filter(({ level }) => level === 2 || level === 3);
  if (listed.length < FEWEST_HEADINGS) return "";
  const items = listed.map((heading) =>
    wrap(
      heading.level === 3 ? 'li class="minor"' : "li",
      link(`#${encodePath(anchorOf(heading))}`, escapeHtml(heading.text)),
    ),
  );
  if (hasReferences) items.push(wrap("li", link(`#${REFERENCES}`, "References")));
  return wrap(
    'nav class="contents" aria-label="Contents"',
    `<p class="caption">Contents</p>${wrap("ol", items.join(""))}`,
  );
}

function renderRow(row: InfoboxRow, { marks }: Context): string {
  const target = row.link === "" ? undefined : outsideTarget(row.link);
  const value = target?.kind === "outside" ? link(target.href, field(row.value), OUTWARD) : field(row.value);
  const cited = row.keys.map((key) => marks.cite(key)).join("") + (row.missing ? marks.missing() : "");
  return `<dt>${field(row.label)}</dt><dd>${value}${cited}${wrap("small", field(row.note))}</dd>\n`;
}
