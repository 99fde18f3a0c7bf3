import { categoryFolder, folderHref, pageFolder } from "../plan/addresses.ts";
import type { Site } from "../plan/site.ts";
import { escapeHtml } from "../shared/escape.ts";
import { copyLink, markdownText } from "./markdown-copy.ts";

/** The list of Markdown copies, for agents. */
export function llmsText({ wiki, pages }: Site): string {
  const { site, sections } = wiki.settings;
  const listed = new Set<string>();
  const linesOf = (id: string): string[] => {
    const page = pages.get(id);
    if (!page || listed.has(id)) return [];
    listed.add(id);
    const subtitle = markdownText(page.subtitle);
    return [
      `- ${copyLink("", page)}${subtitle && `: ${subtitle}`}`,
      ...(wiki.tree.children.get(id) ?? []).flatMap(linesOf),
    ];
  };
  const parts = sections.flatMap(({ title, pages: ids }) => {
    const lines = ids.flatMap(linesOf);
    return lines.length > 0 ? [`## ${markdownText(title) || "Pages"}`, lines.join("\n")] : [];
  });
  const tagline = site.tagline === "" ? [] : [`> ${markdownText(site.tagline)}`];
  return `${[`# ${markdownText(site.name)}`, ...tagline, ...parts].join("\n\n")}\n`;
}

/** Every approved page and category, at its full address. */
export function sitemap({ wiki, edition, pages, categories }: Site, url: string): string {
  const entry = (folder: string, day = ""): string => {
    const modified = /^\d{4}-\d\d-\d\d$/.test(day) ? `<lastmod>${day}</lastmod>` : "";
    return `<url><loc>${escapeHtml(`${url}/${folderHref(edition, folder)}`)}</loc>${modified}</url>\n`;
  };
  const entries = [
    ...[...pages.values()]
      .filter(({ isApproved }) => isApproved)
      .map(({ id }) => entry(pageFolder(id), wiki.dates.get(id)?.updated)),
    ...[...categories.keys()].map((slug) => entry(categoryFolder(slug))),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
